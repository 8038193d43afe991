package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analysis.Analysis;
import kindred.analysis.BoardFindings;
import kindred.analysis.Normaliser;
import kindred.analysis.Rules;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.term.Indicator;
import kindred.term.Sentence;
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

  private GdlWorld(
      Game game, Set<String> constants, Optional<Function<OpenRules, List<Term>>> findings) {
    List<Term> sentences = game.sentences().stream().map(Sentence::term).toList();
    DependencyGraph graph = new DependencyGraph(sentences, constants);
    StaticFacts statics = new StaticFacts(game, graph);
    Signatures signatures = new Signatures(sentences, graph);
    reasoner = game.reasoner();
    role = game.roles().get(0);
    state = reasoner.initialState();
    description =
        new Description(
            game.name(),
            Map.of(),
            statics.facts(),
            Stream.concat(
                    signatures.inside("init", "true", "next").stream(),
                    statics.facts().stream().map(signatures::of))
                .distinct()
                .toList(),
            signatures.inside("legal", "does"),
            WinningScore.of(sentences));
    conjuncts = GoalConjuncts.of(role, description.winningScore(), graph, statics.facts());
    rules =
        findings.map(
            analysis -> {
              GdlRules open = new GdlRules(game, graph, conjuncts);
              open.addFindings(List.of(term("player", role)));
              open.addFindings(graph.findings());
              open.addFindings(statics.findings());
              open.addFindings(
                  new Legality(
                          graph,
                          statics.facts().stream().map(Indicator::of).collect(Collectors.toSet()))
                      .findings());
              open.addFindings(new Influences(graph).findings(description.moves()));
              open.addFindings(analysis.apply(open));
              return open;
            });
  }

  /** Returns an analysed game as a world with open rules. */
  public static World open(Normaliser normaliser, Analysis analysis) {
    Set<String> constants =
        analysis.findings("constantPred").stream()
            .map(found -> found.arg(0).name())
            .collect(Collectors.toSet());
    return new GdlWorld(
        normaliser.game(),
        constants,
        Optional.of(
            rules ->
                Stream.concat(
                        analysis.findings().stream(),
                        BoardFindings.of(normaliser, analysis, rules).stream())
                    .toList()));
  }

  /** Returns a game as a black box. */
  public static World blackBox(Game game) {
    return new GdlWorld(game, Set.of(), Optional.empty());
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
