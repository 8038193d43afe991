package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntCollection;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.induction.effects.CandidateClause;
import kindred.induction.effects.Coverage;
import kindred.induction.effects.EffectSearch;
import kindred.induction.effects.Evidence;
import kindred.term.Term;

/**
 * Clauses that say what is true of a state, such as which moves of one action are legal there. Each
 * state that has been met shows all that is, so whatever it does not show is a negative example.
 */
final class Concept implements Evidence {
  private static final int MOST_SEARCHES = 4;
  private static final double EXCEPTION_BITS = 16;

  private final TransitionModel model;
  private final String keyword;
  private final List<Transition> states = new ArrayList<>();
  private final List<IntSet> truths = new ArrayList<>();
  private final List<LearnedClause> clauses = new ArrayList<>();
  private final Effort effort;

  /** Makes the concept whose clauses have the head {@code keyword(Conclusion)}. */
  Concept(TransitionModel model, String keyword) {
    this.model = model;
    this.keyword = keyword;
    effort = new Effort(model::meet);
  }

  List<LearnedClause> clauses() {
    return clauses;
  }

  /** Adds what a state shows. */
  void observe(Transition state, int[] truth) {
    states.add(state);
    truths.add(new IntOpenHashSet(truth));
  }

  /** Adds to a list what the clauses conclude of a state. */
  void conclude(Transition state, IntCollection conclusions) {
    clauses.forEach(clause -> conclusions.addAll(clause.fire(state)));
  }

  /** Tells whether the clauses conclude of the latest state just what it shows. */
  boolean fitsLatest() {
    return fits(states.size() - 1);
  }

  private boolean fits(int state) {
    IntSet concluded = new IntOpenHashSet();
    IntSet truth = truths.get(state);
    IntPredicate isTrue =
        fact -> {
          concluded.add(fact);
          return truth.contains(fact);
        };
    return clauses.stream().allMatch(clause -> clause.concludesOnly(states.get(state), isTrue))
        && concluded.size() == truth.size();
  }

  /** Returns how many conclusions of a clause the states deny. */
  long errors(LearnedClause clause) {
    return IntStream.range(0, states.size())
        .mapToLong(
            i ->
                Arrays.stream(clause.firedIn(states, i))
                    .filter(fact -> !truths.get(i).contains(fact))
                    .count())
        .sum();
  }

  /**
   * Tells whether a clause concludes nothing that the states deny, and looks at the latest first.
   */
  boolean isSound(LearnedClause clause) {
    return IntStream.range(0, states.size())
        .map(i -> states.size() - 1 - i)
        .allMatch(i -> clause.concludesOnly(states.get(i), truths.get(i)::contains));
  }

  /** Makes some clauses the only ones. */
  void define(List<LearnedClause> definition) {
    clauses.clear();
    clauses.addAll(definition);
  }

  /** Makes some clauses from elsewhere the only ones, if they fit every state, and tells if so. */
  boolean suppose(List<Term> supposed) {
    List<LearnedClause> own = List.copyOf(clauses);
    define(
        supposed.stream()
            .map(
                clause ->
                    new LearnedClause(
                        clause,
                        term("supposed"),
                        Conjunctions.goals(clause.arg(1)).size(),
                        model.program()))
            .toList());
    boolean fits = !supposed.isEmpty() && IntStream.range(0, states.size()).allMatch(this::fits);
    if (!fits) {
      define(own);
    }
    return fits;
  }

  /** Shows an action each conclusion that the states have shown. */
  void forEachTruth(BiConsumer<State, Integer> action) {
    for (int i = 0; i < states.size(); i++) {
      State state = states.get(i).before().state();
      truths.get(i).forEach(fact -> action.accept(state, fact));
    }
  }

  /**
   * Drops the clauses that are wrong, and covers what is left, starting from them and some hints.
   */
  void revise(List<LearnedClause> hints) {
    effort.beginRevision();
    List<LearnedClause> refuted =
        clauses.stream().filter(clause -> errors(clause) > clause.wrong).toList();
    clauses.removeAll(refuted);
    List<CandidateClause> starts =
        Stream.concat(refuted.stream(), hints.stream()).map(LearnedClause::asCandidate).toList();
    int searches = 0;
    for (int state = states.size() - 1; state >= 0; state--) {
      for (int fact : truths.get(state).toIntArray()) {
        if (searches < MOST_SEARCHES
            && judge(state, fact) == Verdict.UNEXPLAINED
            && effort.allows(state, fact, 0)) {
          searches++;
          effort.spend(state, fact, 0, explain(state, fact, starts));
        }
      }
    }
    List.copyOf(clauses).stream().filter(this::isRedundant).forEachOrdered(clauses::remove);
  }

  private boolean explain(int state, int fact, List<CandidateClause> starts) {
    TermTable table = model.table();
    EffectSearch search =
        new EffectSearch(
            model.bias().languageFor(term(keyword, table.term(fact)), fact, false),
            this,
            state,
            fact);
    Optional<Coverage> found =
        search.run(starts).filter(best -> best.saved() > CHANGE_BITS * best.wrong());
    found.ifPresent(
        best -> {
          Term written =
              LearnedClause.write(
                  search.ordered(best.clause()),
                  (move, conclusion) -> term(keyword, conclusion),
                  table);
          LearnedClause clause =
              new LearnedClause(written, term("observed"), best.clause().bits(), model.program());
          clause.wrong = best.wrong();
          clauses.add(clause);
        });
    return found.isPresent();
  }

  private boolean isRedundant(LearnedClause clause) {
    return IntStream.range(0, states.size())
        .allMatch(
            i ->
                Arrays.stream(clause.firedIn(states, i))
                    .filter(truths.get(i)::contains)
                    .allMatch(
                        fact ->
                            clauses.stream()
                                .anyMatch(
                                    other -> !other.equals(clause) && fires(other, i, fact))));
  }

  private boolean fires(LearnedClause clause, int state, int fact) {
    return IntList.of(clause.firedIn(states, state)).contains(fact);
  }

  @Override
  public List<Transition> transitions() {
    return states;
  }

  @Override
  public Verdict judge(int state, int fact) {
    if (!truths.get(state).contains(fact)) {
      return Verdict.WRONG;
    }
    return clauses.stream().anyMatch(clause -> fires(clause, state, fact))
        ? Verdict.EXPLAINED
        : Verdict.UNEXPLAINED;
  }

  @Override
  public double worth(int state, int fact) {
    return judge(state, fact) == Verdict.UNEXPLAINED ? CHANGE_BITS : 1;
  }

  @Override
  public double worth(int state) {
    return truths.get(state).intStream().mapToDouble(fact -> worth(state, fact)).sum();
  }

  @Override
  public int[] replacedBy(int state, int fact) {
    return new int[0];
  }

  @Override
  public double exceptionBits() {
    return EXCEPTION_BITS;
  }
}
