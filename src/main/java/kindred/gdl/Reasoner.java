package kindred.gdl;

import static kindred.gdl.reasoner.PrologTranslation.predicate;
import static kindred.term.SExpressions.gdl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import kindred.gdl.reasoner.PrologTranslation;
import kindred.gdl.reasoner.Prover;
import kindred.gdl.syntax.GdlClause;
import kindred.gdl.syntax.InvalidGameException;
import kindred.gdl.syntax.Keywords;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.rules.EvaluationException;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * The state machine of a game, for one thread. Questions on the same or a similar state share their
 * work. Each throws {@link InputException} if the game's rules derive without end.
 */
public final class Reasoner {
  private static final Term ANY = new Var("any");
  private static final int MOST_KNOWN_FACTS = 1 << 18;

  /** A fluent, its form in the theory, and the facts of its kind that are being loaded. */
  private record Fact(Term fluent, Term input, List<Term> kind) {}

  private final Game game;
  private final Prover prover;
  private final Map<Indicator, List<Term>> kinds = new HashMap<>();
  private final Map<Term, Fact> known = new HashMap<>();
  private @Nullable GameState loaded;

  Reasoner(Game game, Prover prover) {
    this.game = game;
    this.prover = prover;
    game.translation().stateInputs().forEach(input -> kinds.put(input, new ArrayList<>()));
  }

  /** Returns the state in which a match starts. */
  public GameState initialState() {
    load(new GameState(List.of()));
    return derived(predicate(Keywords.INIT, ANY), Keywords.INIT);
  }

  /** Returns the state in which just these ground facts are true. It need not be reachable. */
  public GameState state(Collection<? extends Term> facts) {
    return new GameState(facts);
  }

  /** Returns the moves that a role may make, in the order of the rules. */
  public List<Term> legalMoves(GameState state, Term role) {
    load(state);
    return values(predicate(Keywords.LEGAL, role, ANY), Keywords.LEGAL);
  }

  /** Returns the state that follows one move by each role. The moves need not be legal. */
  public GameState next(GameState state, List<Term> jointMove) {
    List<Term> roles = game.roles();
    if (jointMove.size() != roles.size()) {
      throw new InputException(
          "expected a move for each of %d roles, found %d"
              .formatted(roles.size(), jointMove.size()));
    }
    List<Term> made = new ArrayList<>();
    for (int i = 0; i < roles.size(); i++) {
      made.add(predicate(Keywords.DOES, roles.get(i), jointMove.get(i)));
    }
    load(state);
    prover.replace(PrologTranslation.DOES, made);
    try {
      return derived(predicate(Keywords.NEXT, ANY), Keywords.NEXT);
    } finally {
      prover.replace(PrologTranslation.DOES, List.of());
    }
  }

  /** Tells whether the match is over. */
  public boolean isTerminal(GameState state) {
    load(state);
    return ask(() -> prover.holds(predicate(Keywords.TERMINAL)));
  }

  /** Returns a role's score, or nothing if the rules give it none or several. */
  public OptionalInt goal(GameState state, Term role) {
    List<Term> values = goalValues(state, role);
    return values.size() == 1 ? score(values.get(0)) : OptionalInt.empty();
  }

  /** Tells whether a ground GDL literal holds in a state, before any move is made. */
  public boolean holds(GameState state, Term literal) {
    Term goal = game.goal(literal);
    load(state);
    return ask(() -> prover.holds(goal));
  }

  /** Returns the instances of a GDL literal that hold in a state, before any move is made. */
  public List<Term> instances(GameState state, Term literal) {
    Term goal = game.goal(literal);
    load(state);
    return ask(() -> prover.answers(goal)).stream()
        .flatMap(answer -> Substitution.EMPTY.unify(goal, answer).stream())
        .map(bindings -> bindings.apply(literal))
        .toList();
  }

  public List<Term> goalValues(GameState state, Term role) {
    load(state);
    return values(predicate(Keywords.GOAL, role, ANY), Keywords.GOAL);
  }

  List<Term> roles() {
    return values(predicate(Keywords.ROLE, ANY), Keywords.ROLE);
  }

  /** Returns the number that a goal value stands for, which may be written with leading zeros. */
  public static OptionalInt score(Term value) {
    boolean small = value instanceof Int number && number.value().bitLength() < Integer.SIZE;
    return small || (value.arity() == 0 && value.name().matches("[0-9]{1,9}"))
        ? OptionalInt.of(Integer.parseInt(value.name()))
        : OptionalInt.empty();
  }

  /** Returns the state of a goal's answers. States share their facts, to save memory and time. */
  private GameState derived(Term goal, Indicator relation) {
    List<Term> fluents = new ArrayList<>();
    values(goal, relation).forEach(fluent -> fluents.add(fact(fluent).fluent));
    return new GameState(fluents);
  }

  /** Returns the values of a goal's last argument. */
  private List<Term> values(Term goal, Indicator relation) {
    List<Term> values = new ArrayList<>();
    for (Term answer : ask(() -> prover.answers(goal))) {
      Term value = answer.arg(answer.arity() - 1);
      if (!value.isGround()) {
        throw new InvalidGameException(
            game.positionOf(relation),
            "an unsafe rule leaves a variable in the '%s' answer %s"
                .formatted(relation.name(), gdl(value)));
      }
      values.add(value);
    }
    return List.copyOf(values);
  }

  private <T> T ask(Supplier<T> question) {
    try {
      return question.get();
    } catch (EvaluationException e) {
      throw explain(e);
    }
  }

  /** Puts an error in the game's own terms, where it can. */
  private InvalidGameException explain(EvaluationException error) {
    for (GdlClause clause : game.clauses().stream().filter(c -> !c.body().isEmpty()).toList()) {
      if (error
          .predicate()
          .equals(Optional.of(PrologTranslation.predicateOf(clause.predicate())))) {
        return new InvalidGameException(
            clause.position(),
            "the rules for '%s' seem to derive without end: stopped after millions of steps"
                .formatted(clause.head().name()));
      }
    }
    return new InvalidGameException(Position.of(game.name()), String.valueOf(error.getMessage()));
  }

  @SuppressWarnings("ReferenceEquality") // An equal state is loaded again, at little cost.
  private void load(GameState state) {
    if (state != loaded) {
      loaded = null;
      kinds.values().forEach(List::clear);
      for (Term fluent : state.facts()) {
        Fact fact = fact(fluent);
        fact.kind.add(fact.input);
      }
      kinds.forEach(prover::replace);
      loaded = state;
    }
  }

  private Fact fact(Term fluent) {
    Fact fact = known.get(fluent);
    if (fact == null) {
      if (known.size() == MOST_KNOWN_FACTS) {
        known.clear();
      }
      PrologTranslation translation = game.translation();
      List<Term> kind =
          kinds.computeIfAbsent(translation.inputOf(fluent), any -> new ArrayList<>());
      fact = new Fact(fluent, translation.holding(fluent), kind);
      known.put(fluent, fact);
    }
    return fact;
  }
}
