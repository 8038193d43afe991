package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.FactIndex;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.Description;

/**
 * What moves do, as far as is known: the observations, and the clauses induced from them. An
 * observation outranks every clause. For one thread.
 */
public final class TransitionModel {
  private static final double BITS_A_GOAL = 2.5;

  private final Program program;
  private final TermTable table;
  private final Sorts sorts;
  private final Bias bias;
  private final StateVariables variables;
  private final Update update;
  private final Experience experience = new Experience();
  private final Effort effort = new Effort(this::meet);
  private final Long2ObjectMap<Observation> exceptions = new Long2ObjectOpenHashMap<>();
  private final Clocks clocks;
  private final EnumSet<Limit> limitsMet = EnumSet.noneOf(Limit.class);
  private List<LearnedClause> clauses = List.of();
  private IntList[] conclusions = {};
  private int lastPhase;
  private int version;

  /** Makes the model in which nothing ever changes. */
  public TransitionModel(Description world, Program program) {
    this.program = program;
    table = program.table();
    sorts = new Sorts(world, table);
    bias = new Bias(program, sorts);
    variables = new StateVariables(program);
    update = new Update(variables);
    clocks = new Clocks(program);
  }

  /** Believes a clause that was presumed or learned elsewhere, until an observation refutes it. */
  public void suppose(Term clause, Term provenance) {
    if (clause.arg(0).is("replaces", 2)) {
      variables.presume(clause.arg(0));
      install(clauses);
    } else if (clauses.stream().noneMatch(known -> known.clause().equals(clause))) {
      double bits = BITS_A_GOAL * Conjunctions.goals(clause.arg(1)).size();
      install(
          Stream.concat(
                  clauses.stream(), Stream.of(new LearnedClause(clause, provenance, bits, program)))
              .toList());
    }
  }

  /** Gives up some of the clauses that were supposed, and keeps to what has been observed. */
  public void withdraw(Predicate<LearnedClause> doomed) {
    install(clauses.stream().filter(doomed.negate()).toList());
  }

  /** Takes note of a state that has been met, and of its legal moves. */
  public void meet(State state, int[] legal) {
    Arrays.stream(state.facts()).forEach(fact -> sorts.meet(fact, false));
    Arrays.stream(legal).forEach(move -> sorts.meet(move, true));
  }

  /** Takes note of a bound that has cut some of the learner's work short. */
  public void meet(Limit limit) {
    limitsMet.add(limit);
  }

  /** Returns the bounds that have been met. */
  public Set<Limit> limitsMet() {
    Set<Limit> met = EnumSet.copyOf(limitsMet);
    met.addAll(exceptions.isEmpty() || experience.isRandom() ? Set.of() : Set.of(Limit.LANGUAGE));
    return met;
  }

  /** Takes note of a state in which a trial starts. */
  public void start(State state) {
    experience.beginTrial();
    if (variables.observe(state) && !experience.transitions().isEmpty()) {
      revise();
    }
  }

  /** Learns from a move, and tells whether its outcome was a surprise. */
  public boolean learn(Observation seen) {
    boolean isSurprise =
        !next(seen.transition().before(), seen.move()).after().state().equals(seen.after());
    boolean isExplained =
        predict(seen.transition().before(), seen.move()).after().state().equals(seen.after());
    boolean isTimeInDoubt = clocks.observe(seen);
    boolean wasRandom = experience.isRandom();
    if (experience.add(seen, isSurprise)
        && (variables.observe(seen) || !isExplained || experience.isRandom() != wasRandom)) {
      revise();
    } else if (isTimeInDoubt) {
      install(clauses);
    }
    return isSurprise;
  }

  /** Makes the clauses agree with the observations, as far as clauses can be found. */
  public void revise() {
    effort.beginRevision();
    List<LearnedClause> revised = new ArrayList<>();
    for (boolean adds : new boolean[] {false, true}) {
      revised.addAll(
          new Revision(this, adds)
              .revise(clauses.stream().filter(clause -> clause.adds() == adds).toList()));
    }
    for (LearnedClause clause : List.copyOf(revised)) {
      if (!clause.isHypothesis()
          && isRedundant(clause, revised)
          && !program.prolog().holds(term("isIndispensable", clause.clause()))) {
        revised.remove(clause);
      }
    }
    install(revised);
  }

  private boolean isRedundant(LearnedClause clause, List<LearnedClause> all) {
    List<LearnedClause> others = all.stream().filter(other -> !other.equals(clause)).toList();
    return IntStream.range(0, experience.transitions().size())
            .filter(i -> clause.firedIn(experience.transitions(), i).length > 0)
            .map(i -> errors(others, i) - errors(all, i))
            .sum()
        <= 0;
  }

  private int errors(List<LearnedClause> some, int transition) {
    Observation seen = experience.observations().get(transition);
    IntList[] fired = new IntList[some.size()];
    Arrays.setAll(
        fired, i -> IntList.of(some.get(i).firedIn(experience.transitions(), transition)));
    State predicted = update.apply(seen.before(), some, fired);
    return predicted.equals(seen.after())
        ? 0
        : predicted.minus(seen.after()).length + seen.after().minus(predicted).length;
  }

  /** Tells whether a hypothesis deletes a fact that what the same move adds replaces anyway. */
  public boolean isSuperseded(LearnedClause clause) {
    return isSuperseded(clause, clauses);
  }

  private boolean isSuperseded(LearnedClause clause, List<LearnedClause> all) {
    Term head = clause.clause().arg(0);
    return clause.isHypothesis()
        && !clause.adds()
        && !(head.arg(0) instanceof Var)
        && !(head.arg(1) instanceof Var)
        && variables.hasKey(Indicator.of(head.arg(1)))
        && all.stream()
            .filter(LearnedClause::adds)
            .map(other -> other.clause().arg(0))
            .anyMatch(
                other ->
                    other.arg(0).name().equals(head.arg(0).name())
                        && other.arg(1).name().equals(head.arg(1).name()));
  }

  private void install(List<LearnedClause> revised) {
    clauses = revised.stream().filter(clause -> !isSuperseded(clause, revised)).toList();
    conclusions = new IntList[clauses.size()];
    lastPhase = clauses.stream().mapToInt(LearnedClause::phase).max().orElse(0);
    version++;
    tally();
    clocks.settle(clauses);
    exceptions.clear();
    for (Observation seen : experience.observations()) {
      if (!predict(seen.transition().before(), seen.move()).after().state().equals(seen.after())) {
        exceptions.put(Experience.key(timelessKey(seen.before()), seen.move()), seen);
      }
    }
  }

  /** Brings each clause's count of right and wrong conclusions up to date. */
  public void tally() {
    Ledger additions = new Ledger(this, true);
    Ledger deletions = new Ledger(this, false);
    for (LearnedClause clause : clauses) {
      Ledger ledger = clause.adds() ? additions : deletions;
      ledger.assess(clause);
      ledger.enter(clause);
    }
  }

  /** Returns what the clauses alone say of a move. */
  public Transition predict(FactIndex before, int move) {
    Transition transition = new Transition(before, move, before);
    Arrays.fill(conclusions, IntList.of());
    for (int phase = 0; phase <= lastPhase; phase++) {
      boolean changes = false;
      for (int i = 0; i < conclusions.length; i++) {
        if (clauses.get(i).phase() == phase) {
          conclusions[i] = clauses.get(i).fire(transition);
          changes |= !conclusions[i].isEmpty();
        }
      }
      if (changes) {
        transition.advance(
            new FactIndex(table, update.apply(before.state(), clauses, conclusions)));
      }
    }
    return transition;
  }

  /** Returns what a move is expected to do: what it did, if it was played there at any time. */
  public Transition next(FactIndex before, int move) {
    Observation seen = experience.of(before.state(), move);
    if (seen != null && !experience.isRandom()) {
      return seen.transition();
    }
    Transition predicted = predict(before, move);
    seen =
        exceptions.isEmpty() || experience.isRandom()
            ? null
            : exceptions.get(Experience.key(timelessKey(before.state()), move));
    if (seen == null) {
      return predicted;
    }
    int[] time = Arrays.stream(predicted.after().state().facts()).filter(this::isClock).toArray();
    return new Transition(
        before, move, new FactIndex(table, seen.after().replacing(this::isClock, time)));
  }

  /** Tells whether a fact only counts the moves. */
  public boolean isClock(int fact) {
    return clocks.includes(fact);
  }

  /** Returns a key that states share if they differ only in the time. */
  public long timelessKey(State state) {
    return clocks.isEmpty() ? state.key() : state.key(fact -> !isClock(fact));
  }

  /** Returns the clauses, in the order in which they take effect. */
  public List<LearnedClause> clauses() {
    return clauses;
  }

  /** Returns the clauses that say which facts replace which. */
  public List<Term> replacements() {
    return variables.clauses();
  }

  /** Returns the observed moves that the clauses do not predict. */
  public Collection<Observation> exceptions() {
    return Collections.unmodifiableCollection(exceptions.values());
  }

  /** Returns the observations. */
  public Experience experience() {
    return experience;
  }

  /** Returns which facts exclude each other. */
  public StateVariables variables() {
    return variables;
  }

  /** Returns a number that grows whenever the model changes. */
  public int version() {
    return version;
  }

  /** Returns the relations that the clauses call. */
  public Program program() {
    return program;
  }

  /** Returns the numbers of the facts and moves. */
  public TermTable table() {
    return table;
  }

  /** Returns the predicates and moves, with their types. */
  public Sorts sorts() {
    return sorts;
  }

  Bias bias() {
    return bias;
  }

  Effort effort() {
    return effort;
  }
}
