package kindred.analysis.world;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import kindred.analysis.Rules;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.term.Term;
import kindred.world.Description;
import kindred.world.OpenRules;
import kindred.world.Percept;
import kindred.world.World;

/** A GDL game with one role, as a world. Fluents that never change count as static facts. */
public final class GdlWorld implements World {
  private final Reasoner reasoner;
  private final Term role;
  private final Description description;
  private final List<Term> conjuncts;
  private final Optional<OpenRules> rules;
  private kindred.gdl.GameState state;

  GdlWorld(GdlReading reading, Optional<OpenRules> rules) {
    this.rules = rules;
    reasoner = reading.game().reasoner();
    role = reading.game().roles().get(0);
    state = reasoner.initialState();
    description = reading.description();
    conjuncts = reading.conjuncts();
  }

  /** Returns a game as a black box. */
  public static World blackBox(Game game) {
    return new GdlWorld(GdlReading.of(game, Set.of()), Optional.empty());
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Percept reset(long seed) {
    return arriveAt(reasoner.initialState());
  }

  @Override
  public Percept step(Term move) {
    return arriveAt(reasoner.next(state, List.of(move)));
  }

  private Percept arriveAt(kindred.gdl.GameState reached) {
    state = reached;
    return new Percept(
        state.facts().stream().sorted().toList(),
        reasoner.legalMoves(state, role),
        reasoner.goal(state, role).orElse(0),
        reasoner.isTerminal(state));
  }

  /** A black box tells its goal only if that is a conjunction of facts and their negations. */
  @Override
  public List<Term> goal() {
    if (rules.isPresent()) {
      return conjuncts;
    }
    boolean isPlain =
        conjuncts.stream()
            .allMatch(c -> c.isGround() && (c.is("not", 1) ? c.arg(0) : c).is("true", 1));
    return isPlain
        ? conjuncts.stream().map(c -> Rules.mapAtoms(c, atom -> atom.arg(0))).toList()
        : List.of();
  }

  @Override
  public Optional<OpenRules> rules() {
    return rules;
  }
}
