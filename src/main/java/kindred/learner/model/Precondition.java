package kindred.learner.model;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Definitions;
import kindred.datalog.FactIndex;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * When the moves of one action are legal. It starts as everything about a move's arguments that
 * held each time such a move was legal (Juba, Le and Stern 2021), less the negations and constants
 * that no illegal move calls for. Where no such conjunction fits the states, conditions on all
 * objects join it, and failing that clauses are induced.
 */
final class Precondition {
  private final Program program;
  private final Term action;
  private final Concept concept;
  private final PreconditionLiterals language;
  private final List<Term> types = new ArrayList<>();
  private @Nullable List<Term> literals;
  private boolean isConjunctive = true;
  private boolean isSupposed;
  private boolean hasUniversals;

  Precondition(TransitionModel model, Term move) {
    program = model.program();
    action = Definitions.anyGoal(move);
    concept = new Concept(model, "legal");
    language = new PreconditionLiterals(model, action);
    for (int i = 0; i < action.arity(); i++) {
      Term parameter = action.arg(i);
      model
          .sorts()
          .typeOf(Indicator.of(action), i)
          .ifPresent(type -> types.add(term(Program.FACT, term(Sorts.TYPE_OF, parameter, type))));
    }
  }

  /** Starts from clauses that were learned elsewhere, if they fit what has been seen here. */
  void suppose(List<Term> clauses) {
    if (concept.suppose(clauses)) {
      Term clause = clauses.get(0);
      Term head = clause.arg(0).arg(0);
      Term body =
          Substitution.EMPTY
              .unify(head, action)
              .map(found -> found.apply(clause.arg(1)))
              .orElse(clause);
      isSupposed = true;
      isConjunctive =
          clauses.size() == 1
              && Terms.variables(head).size() == action.arity()
              && Conjunctions.goals(body).stream()
                  .allMatch(
                      goal ->
                          goal.is("\\+", 1) || action.args().containsAll(Terms.variables(goal)));
      literals = new ArrayList<>(Conjunctions.goals(body));
      literals.removeAll(types);
    } else if (isSupposed) {
      startAfresh();
    }
  }

  /** Gives up what was supposed, and learns from the states that have been met here. */
  private void startAfresh() {
    isSupposed = false;
    isConjunctive = true;
    hasUniversals = false;
    literals = null;
    concept.define(List.of());
    concept.forEachTruth((state, move) -> generalise(state, program.table().term(move)));
    redefine();
  }

  List<LearnedClause> clauses() {
    return concept.clauses();
  }

  /**
   * Learns from the legal moves of this action in a state, and tells whether they were a surprise.
   */
  boolean learn(Transition state, int[] legal) {
    concept.observe(state, legal);
    if (concept.fitsLatest()) {
      return false;
    }
    for (int move : isConjunctive ? legal : new int[0]) {
      generalise(state.before().state(), program.table().term(move));
    }
    redefine();
    return true;
  }

  private void redefine() {
    Optional<LearnedClause> specific =
        isConjunctive && literals != null ? clauseOf(literals) : Optional.empty();
    if (literals != null && specific.filter(concept::isSound).isPresent()) {
      concept.define(List.of(pruned(literals)));
    } else if (isSupposed && isConjunctive) {
      startAfresh();
    } else if (literals != null && isConjunctive && !hasUniversals) {
      hasUniversals = true;
      language.universal().forEach(literals::add);
      concept.forEachTruth((state, move) -> generalise(state, program.table().term(move)));
      redefine();
    } else {
      List<Term> plain =
          Stream.ofNullable(isConjunctive ? literals : null)
              .flatMap(List::stream)
              .filter(literal -> !isUniversal(literal))
              .toList();
      isConjunctive = literals == null;
      concept.revise(plain.isEmpty() ? List.of() : clauseOf(plain).stream().toList());
    }
  }

  /** Keeps the literals that hold of a legal move. */
  private void generalise(State state, Term move) {
    Substitution arguments = Substitution.EMPTY.unify(action, move).orElseThrow();
    if (literals == null) {
      literals =
          new ArrayList<>(
              Stream.concat(language.affirmed(state, move), language.denied()).distinct().toList());
    }
    literals.removeIf(literal -> !holds(arguments.apply(literal), state));
  }

  private boolean holds(Term literal, State state) {
    TermTable table = program.table();
    return switch (literal.name()) {
      case "\\+" -> !holds(literal.arg(0), state);
      case "\\=" -> !literal.arg(0).equals(literal.arg(1));
      case Program.HOLDS ->
          literal.isGround() ? state.contains(table.id(literal.arg(0))) : isProved(literal, state);
      default -> isProved(literal, state);
    };
  }

  private boolean isProved(Term goal, State state) {
    return program
        .query(List.of(), goal)
        .holds(Transition.at(new FactIndex(program.table(), state)));
  }

  /** Drops each doubtful literal without which no illegal move is let in. */
  private LearnedClause pruned(List<Term> all) {
    List<Term> kept = new ArrayList<>(all);
    List<Term> doubtful = new ArrayList<>(all.stream().filter(Precondition::isDoubtful).toList());
    doubtful.sort(
        Comparator.comparing((Term literal) -> !isUniversal(literal))
            .thenComparing(literal -> literal.is("\\=", 2))
            .thenComparing(literal -> !Terms.variables(literal).isEmpty()));
    drop(doubtful, kept);
    return clauseOf(kept).orElseThrow();
  }

  /** Tries to drop some literals together, and failing that each half. */
  private void drop(List<Term> some, List<Term> kept) {
    if (clauseOf(kept.stream().filter(literal -> !some.contains(literal)).toList())
        .filter(concept::isSound)
        .isPresent()) {
      kept.removeAll(some);
    } else if (some.size() > 1) {
      drop(some.subList(0, some.size() / 2), kept);
      drop(some.subList(some.size() / 2, some.size()), kept);
    }
  }

  private boolean isUniversal(Term literal) {
    return !action.args().containsAll(Terms.variables(literal));
  }

  private static boolean isDoubtful(Term literal) {
    return literal.is("\\+", 1)
        || literal.is("\\=", 2)
        || literal.arg(0).args().stream().anyMatch(Term::isGround);
  }

  /**
   * Returns the clause with some literals, in a good order to run, if they bind every parameter.
   */
  private Optional<LearnedClause> clauseOf(List<Term> some) {
    List<Term> left = new ArrayList<>(some);
    left.addAll(types);
    List<Term> body = new ArrayList<>();
    Set<Term> bound = new HashSet<>();
    while (!left.isEmpty()) {
      Term next =
          Collections.min(left, Comparator.comparingDouble(literal -> breadth(literal, bound)));
      if (breadth(next, bound) == Double.POSITIVE_INFINITY) {
        return Optional.empty();
      }
      left.remove(next);
      body.add(next);
      bound.addAll(Terms.variables(next));
    }
    return bound.containsAll(action.args())
        ? Optional.of(
            new LearnedClause(
                term(":-", term("legal", action), Conjunctions.of(body)),
                term("observed"),
                body.size(),
                program))
        : Optional.empty();
  }

  /** Returns a guess at how many ways a literal has to hold, once some parameters are known. */
  private double breadth(Term literal, Set<Term> bound) {
    List<Var> variables =
        Terms.variables(literal).stream().filter(action.args()::contains).toList();
    long open = variables.stream().filter(variable -> !bound.contains(variable)).count();
    if (open == 0 || literal.is("\\+", 1) || literal.is("\\=", 2)) {
      return open > 0 ? Double.POSITIVE_INFINITY : isUniversal(literal) ? 1 : 0;
    }
    Indicator predicate = Indicator.of(literal.arg(0));
    State latest = concept.transitions().get(concept.transitions().size() - 1).before().state();
    long rows =
        literal.is(Program.FACT, 1)
            ? program.staticFacts().getOrDefault(predicate, List.of()).size()
            : Arrays.stream(latest.facts())
                .filter(
                    fact -> program.table().functorOf(fact) == program.table().functor(predicate))
                .count();
    return Math.pow(rows + 1.0, (double) open / variables.size());
  }
}
