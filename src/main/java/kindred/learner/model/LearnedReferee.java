package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.LegalMoves;
import kindred.world.Percept;

/**
 * Judges the states of a black box. A state that has been met is judged as it was; any other by the
 * goal that is told, and by clauses for {@code legal(Move)}, {@code outcome(ends)} and {@code
 * outcome(won)}.
 */
public final class LearnedReferee implements Referee {
  /** So many moves of one action are looked at in one state, once it has a clause. */
  public static final int MOST_MOVES = 20_000;

  private static final Term ENDS = term("ends");
  private static final Term WON = term("won");

  private record Outcome(int score, boolean terminal) {}

  private final TransitionModel model;
  private final TermTable table;
  private final Random random;
  private final int winningScore;
  private final Map<Integer, Precondition> preconditions = new LinkedHashMap<>();
  private final List<Transition> met = new ArrayList<>();
  private final Map<State, IntList> legal = new HashMap<>();
  private final Set<State> sampled = new HashSet<>();
  private final Map<State, Outcome> outcomes = new HashMap<>();
  private final Concept ending;
  private final Concept winning;
  private List<Term> goal = List.of();
  private int[] goalFacts = {};
  private final BitSet negated = new BitSet();
  private boolean goalEndsTrial = true;
  private long work;

  /** Takes the generator that puts legal moves in an order of no meaning. */
  public LearnedReferee(TransitionModel model, int winningScore, Random random) {
    this.model = model;
    this.winningScore = winningScore;
    this.random = random;
    table = model.table();
    ending = new Concept(model, "outcome");
    winning = new Concept(model, "outcome");
  }

  @Override
  public void suppose(List<Term> clauses) {
    List<Term> usable =
        clauses.stream()
            .filter(
                clause -> clause.arg(0).is("legal", 1) && !(clause.arg(0).arg(0) instanceof Var))
            .toList();
    usable.forEach(clause -> preconditionOf(clause.arg(0).arg(0)));
    preconditions.forEach(
        (action, precondition) ->
            precondition.suppose(
                usable.stream()
                    .filter(clause -> table.functor(Indicator.of(clause.arg(0).arg(0))) == action)
                    .toList()));
    ending.suppose(about(ENDS, clauses));
    winning.suppose(about(WON, clauses));
  }

  private static List<Term> about(Term outcome, List<Term> clauses) {
    return clauses.stream()
        .filter(clause -> clause.arg(0).equals(term("outcome", outcome)))
        .toList();
  }

  private Precondition preconditionOf(Term move) {
    return preconditions.computeIfAbsent(
        table.functor(Indicator.of(move)),
        unused -> {
          Precondition fresh = new Precondition(model, move);
          met.forEach(state -> fresh.learn(state, new int[0]));
          return fresh;
        });
  }

  @Override
  public boolean learn(State state, Percept percept, List<Term> told) {
    boolean isLesson = adoptGoal(told);
    Transition at = at(state);
    if (outcomes.put(state, new Outcome(percept.score(), percept.terminal())) == null) {
      boolean isWon = percept.terminal() && percept.score() >= winningScore;
      isLesson |= goalEndsTrial && isGoal(state) && !percept.terminal();
      goalEndsTrial &= percept.terminal() || !isGoal(state);
      if (!(goalEndsTrial && isGoal(state))
          && !(percept.terminal() && predictedMoves(at).length == 0)) {
        isLesson |= learn(ending, at, percept.terminal(), ENDS);
      }
      isLesson |= goal.isEmpty() && learn(winning, at, isWon, WON);
    }
    return isLesson;
  }

  @Override
  public boolean learn(State state, LegalMoves offered) {
    if (legal.containsKey(state)) {
      return false;
    }
    List<Term> sample = offered.sample(MOST_MOVES);
    Map<Precondition, List<Term>> byAction = byAction(sample);
    boolean needsAll =
        byAction.entrySet().stream()
            .anyMatch(
                each -> each.getValue().size() == MOST_MOVES && each.getKey().clauses().isEmpty());
    byAction = needsAll ? byAction(offered) : byAction;
    legal.put(state, IntList.of(IntArrays.shuffle(table.ids(needsAll ? offered : sample), random)));
    Transition at = at(state);
    boolean isLesson = false;
    for (Precondition precondition : preconditions.values()) {
      List<Term> moves = byAction.getOrDefault(precondition, List.of());
      if (needsAll || moves.size() < MOST_MOVES) {
        isLesson |= precondition.learn(at, table.ids(moves));
      } else {
        sampled.add(state);
        model.meet(Limit.LEGAL_MOVES);
      }
    }
    met.add(at);
    return isLesson;
  }

  private Map<Precondition, List<Term>> byAction(List<Term> moves) {
    return moves.stream().collect(Collectors.groupingBy(this::preconditionOf));
  }

  private boolean learn(Concept concept, Transition state, boolean holds, Term outcome) {
    concept.observe(state, holds ? new int[] {table.id(outcome)} : new int[0]);
    boolean isSurprise = !concept.fitsLatest();
    if (isSurprise) {
      concept.revise(List.of());
    }
    return isSurprise;
  }

  /** A fact of the goal is written {@code (true FACT)}, as open rules write it. */
  private boolean adoptGoal(List<Term> told) {
    List<Term> conjuncts =
        told.stream()
            .map(
                conjunct ->
                    conjunct.is("not", 1)
                        ? term("not", term("true", conjunct.arg(0)))
                        : term("true", conjunct))
            .toList();
    if (conjuncts.equals(goal)) {
      return false;
    }
    goal = conjuncts;
    goalFacts =
        table.ids(
            told.stream()
                .map(conjunct -> conjunct.is("not", 1) ? conjunct.arg(0) : conjunct)
                .toList());
    negated.clear();
    IntStream.range(0, told.size()).filter(i -> told.get(i).is("not", 1)).forEach(negated::set);
    IntStream.range(0, told.size())
        .filter(i -> model.program().isStatic(table.term(goalFacts[i])))
        .forEach(negated::flip);
    outcomes.clear();
    return true;
  }

  private Transition at(State state) {
    return Transition.at(new FactIndex(table, state));
  }

  private int[] predictedMoves(Transition state) {
    IntLinkedOpenHashSet moves = new IntLinkedOpenHashSet();
    for (Precondition precondition : preconditions.values()) {
      int limit = moves.size() + MOST_MOVES;
      for (LearnedClause clause : precondition.clauses()) {
        if (!clause.concludesOnly(state, move -> !moves.add(move) || moves.size() < limit)) {
          model.meet(Limit.LEGAL_MOVES);
        }
      }
    }
    work += preconditions.size() + moves.size() / 8;
    return moves.toIntArray();
  }

  private boolean concludes(Concept concept, State state) {
    if (concept.clauses().isEmpty()) {
      return false;
    }
    IntList conclusions = new IntArrayList();
    concept.conclude(at(state), conclusions);
    return !conclusions.isEmpty();
  }

  private boolean isGoal(State state) {
    for (int i = 0; i < goalFacts.length; i++) {
      if (state.contains(goalFacts[i]) == negated.get(i)) {
        return false;
      }
    }
    return !goal.isEmpty();
  }

  @Override
  public int[] legalMoves(State state) {
    IntList seen = legal.get(state);
    return seen != null ? seen.toIntArray() : predictedMoves(at(state));
  }

  @Override
  public OptionalInt firstLegal(FactIndex state, Term pattern, IntPredicate test) {
    if (isListed(state) || pattern instanceof Var) {
      return Referee.super.firstLegal(state, pattern, test);
    }
    return Stream.ofNullable(preconditions.get(table.functor(Indicator.of(pattern))))
        .flatMap(precondition -> precondition.clauses().stream())
        .flatMapToInt(clause -> clause.firstInstance(Transition.at(state), pattern, test).stream())
        .findFirst();
  }

  @Override
  public boolean isLegal(FactIndex state, int move) {
    return isListed(state)
        ? Referee.super.isLegal(state, move)
        : firstLegal(state, table.term(move), any -> true).isPresent();
  }

  private boolean isListed(FactIndex state) {
    return legal.containsKey(state.state()) && !sampled.contains(state.state());
  }

  @Override
  public boolean isTerminal(State state) {
    Outcome seen = outcomes.get(state);
    return seen != null
        ? seen.terminal()
        : (goalEndsTrial && isGoal(state)) || concludes(ending, state);
  }

  @Override
  public int score(State state) {
    Outcome seen = outcomes.get(state);
    if (seen != null || goal.isEmpty()) {
      return seen != null ? seen.score() : concludes(winning, state) ? winningScore : 0;
    }
    return isGoal(state) ? winningScore : 0;
  }

  @Override
  public int shortfall(State state) {
    return goal.isEmpty() ? Referee.super.shortfall(state) : 0;
  }

  @Override
  public BitSet satisfied(State state) {
    BitSet satisfied = new BitSet(goalFacts.length);
    for (int i = 0; i < goalFacts.length; i++) {
      satisfied.set(i, state.contains(goalFacts[i]) != negated.get(i));
    }
    return satisfied;
  }

  @Override
  public List<Term> goal() {
    return goal;
  }

  @Override
  public int winningScore() {
    return winningScore;
  }

  @Override
  public boolean bearsOnGoal(int fact) {
    return goal.isEmpty()
        || Arrays.stream(goalFacts).anyMatch(own -> table.functorOf(own) == table.functorOf(fact));
  }

  @Override
  public long work() {
    return work;
  }

  @Override
  public List<Term> clauses() {
    return Stream.of(
            preconditions.values().stream().flatMap(each -> each.clauses().stream()),
            ending.clauses().stream(),
            winning.clauses().stream())
        .flatMap(some -> some)
        .map(LearnedClause::clause)
        .toList();
  }
}
