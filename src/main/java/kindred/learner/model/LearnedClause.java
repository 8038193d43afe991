package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Conjunctions;
import kindred.datalog.Literal;
import kindred.datalog.Program;
import kindred.datalog.Relation;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.datalog.Translator;
import kindred.induction.effects.CandidateClause;
import kindred.induction.effects.Language;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * A compiled clause of the model: {@code adds(Move, Fact) :- Body} or {@code deletes(Move, Fact) :-
 * Body}.
 */
public final class LearnedClause {

  /** The head of a clause that says what a move adds. */
  public static final String ADDS = "adds";

  /** The head of a clause that says what a move deletes. */
  public static final String DELETES = "deletes";

  private static final int[] NOTHING = {};
  private static final Var CONCLUSION = new Var("$Fact");

  private final Term clause;
  private final Term provenance;
  private final Program program;
  private final CompiledQuery query;
  private final Map<BitSet, CompiledQuery> lookups = new HashMap<>();
  private final double bits;
  private final int phase;
  private final boolean adds;
  private final List<int[]> firings = new ArrayList<>();
  private final IntArrayList concluded = new IntArrayList();
  private final CompiledQuery.Solutions conclude =
      values -> concluded.add(values[Language.CONCLUSION]);

  /** How often it is right and wrong in the observations, as of the last revision. */
  int right;

  int wrong;

  LearnedClause(Term clause, Term provenance, double bits, Program program) {
    this.clause = clause;
    this.program = program;
    this.provenance = provenance;
    this.bits = bits;
    Term head = clause.arg(0);
    List<Term> goals = new ArrayList<>(Conjunctions.goals(clause.arg(1)));
    phase = goals.stream().mapToInt(goal -> Bias.phaseOf(goal, program)).max().orElse(0);
    adds = head.name().equals(ADDS);
    if (head.arity() == 2
        && (!(head.arg(0) instanceof Var)
            || Collections.frequency(Terms.subterms(clause), head.arg(0)) > 1)) {
      goals.add(0, term(Program.DOES, head.arg(0)));
    }
    goals.add(term("=", CONCLUSION, head.arg(head.arity() - 1)));
    query = program.query(List.of(CONCLUSION), Conjunctions.of(goals));
  }

  /** Tells whether a term is a clause that says what moves do. */
  public static boolean isEffect(Term term) {
    return term.is(":-", 2) && (term.arg(0).is(ADDS, 2) || term.arg(0).is(DELETES, 2));
  }

  /**
   * Writes a body as a clause, with its equations solved.
   *
   * @param head makes the head from the move and the conclusion
   */
  static Term write(List<Literal> body, BinaryOperator<Term> head, TermTable table) {
    Var move = new Var("Move");
    IntFunction<Term> argument = arg -> arg < 0 ? table.term(~arg) : new Var("V" + arg);
    Substitution solved = Substitution.EMPTY;
    List<Term> goals = new ArrayList<>();
    for (Literal literal : body) {
      Term goal = literal.goal(argument);
      if (goal.is("=", 2) || goal.is(Program.DOES, 1)) {
        solved = solved.unify(goal.arg(0), goal.arity() == 2 ? goal.arg(1) : move).orElseThrow();
      } else {
        goals.add(goal);
      }
    }
    return solved.apply(
        term(":-", head.apply(move, argument.apply(Language.CONCLUSION)), Conjunctions.of(goals)));
  }

  /** Returns the clause, as {@code Head :- Body}. */
  public Term clause() {
    return clause;
  }

  /** Returns where it came from. */
  public Term provenance() {
    return provenance;
  }

  /** Tells whether it was presumed or transferred, and not induced here. */
  public boolean isHypothesis() {
    return !provenance.name().startsWith("observed");
  }

  /** Returns how many observed changes it concludes. */
  public int timesRight() {
    return right;
  }

  /** Returns how many of its conclusions the observations deny. */
  public int timesWrong() {
    return wrong;
  }

  boolean adds() {
    return adds;
  }

  boolean readsMove() {
    return query.literals().stream()
        .flatMap(Literal::calls)
        .anyMatch(call -> !Set.of(Relation.Input.STATE).containsAll(call.relation().inputs()));
  }

  double bits() {
    return bits;
  }

  int phase() {
    return phase;
  }

  CandidateClause asCandidate() {
    return CandidateClause.of(query.literals(), bits);
  }

  /** Returns the facts that it concludes, in a list that the next call reuses. */
  IntArrayList fire(Transition transition) {
    concluded.clear();
    query.forEach(transition, NOTHING, conclude);
    return concluded;
  }

  /** Tells whether all that it concludes passes a test, and stops at the first that does not. */
  boolean concludesOnly(Transition transition, IntPredicate test) {
    return !query.find(transition, NOTHING, values -> !test.test(values[Language.CONCLUSION]));
  }

  /**
   * Returns the first conclusion that is an instance of a pattern, and passes a test. The ground
   * arguments of the pattern are looked up, so the other conclusions are never listed.
   */
  OptionalInt firstInstance(Transition transition, Term pattern, IntPredicate test) {
    Term conclusion = clause.arg(0).arg(clause.arg(0).arity() - 1);
    int[] given = CompiledQuery.unbound(conclusion.arity());
    BitSet known = new BitSet();
    for (int i = 0; i < given.length; i++) {
      known.set(i, pattern.arg(i).isGround());
      given[i] = known.get(i) ? program.table().id(pattern.arg(i)) : TermTable.NONE;
    }
    int[] found = {TermTable.NONE};
    boolean isFound =
        lookups
            .computeIfAbsent(known, unused -> lookup(conclusion, known))
            .find(
                transition,
                given,
                values -> {
                  found[0] = values[given.length];
                  return Substitution.EMPTY
                          .unify(pattern, program.table().term(found[0]))
                          .isPresent()
                      && test.test(found[0]);
                });
    return isFound ? OptionalInt.of(found[0]) : OptionalInt.empty();
  }

  private CompiledQuery lookup(Term conclusion, BitSet known) {
    List<Term> head = Stream.concat(conclusion.args().stream(), Stream.of(conclusion)).toList();
    return CompiledQuery.joined(
        new Translator(program, head.size()).clause(head, clause.arg(1)), known, head.size());
  }

  /** Returns the facts that it concludes in one of a list of transitions, which only ever grows. */
  int[] firedIn(List<Transition> transitions, int index) {
    while (firings.size() <= index) {
      firings.add(fire(transitions.get(firings.size())).intStream().distinct().toArray());
    }
    return firings.get(index);
  }
}
