package kindred.induction.effects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import kindred.datalog.CompiledQuery;

/**
 * Adds tests to a clause until it stops firing wrongly: a beam search by FOIL's gain (Quinlan
 * 1990), on a sample of the clause's tuples. Each test is run once, and is then a set of bits.
 */
final class Specialiser {
  private static final int MOST_POSITIVES = 48;
  private static final int MOST_NEGATIVES = 80;
  private static final int MOST_CONDITIONS = 350;
  private static final int WITNESSES = 3;
  private static final int LINKS = 6;
  private static final int BEAM = 6;
  private static final int MOST_TESTS = 5;
  private static final double GAIN_PER_BIT = 0.15;

  /** Some conditions, and the tuples of the sample that pass them all. */
  private record Selection(
      List<Condition> conditions, BitSet passing, double right, int wrong, double bits) {}

  private final Coverage coverage;
  private final Evidence evidence;
  private final List<Coverage.Tuple> sample = new ArrayList<>();
  private final int positives;
  private final int seeds;
  private final Selection whole;
  private final Map<BitSet, Selection> tests = new LinkedHashMap<>();
  private final List<Selection> links = new ArrayList<>();

  /** Finds and runs the tests that keep the seed, which is a change that the clause concludes. */
  Specialiser(Coverage coverage, long seed, Language language, Evidence evidence) {
    this.coverage = coverage;
    this.evidence = evidence;
    coverage.positives().stream()
        .filter(tuple -> tuple.example() == seed)
        .limit(3)
        .forEach(sample::add);
    seeds = sample.size();
    sample.addAll(
        spread(
            coverage.positives().stream().filter(tuple -> tuple.example() != seed).toList(),
            MOST_POSITIVES));
    positives = sample.size();
    sample.addAll(spread(coverage.negatives(), MOST_NEGATIVES));
    BitSet all = new BitSet();
    all.set(0, sample.size());
    whole = selection(List.of(), all, 0);
    findTests(new Refinements(language, evidence));
  }

  /** Returns evenly spaced items, the last among them. */
  private static <T> List<T> spread(List<T> items, int most) {
    int count = Math.min(most, items.size());
    return IntStream.range(0, count)
        .mapToObj(i -> items.get((int) ((i + 1L) * items.size() / count) - 1))
        .toList();
  }

  private void findTests(Refinements refinements) {
    CandidateClause clause = coverage.clause();
    List<Coverage.Tuple> witnesses = spread(coverage.negatives(), WITNESSES);
    sample.subList(0, seeds).forEach(tuple -> refinements.addFrom(clause, tuple, false));
    witnesses.forEach(tuple -> refinements.addFrom(clause, tuple, true));
    refinements.take(MOST_CONDITIONS).forEach(this::run);
    bestLinks(false).forEach(link -> refinements.addAbout(clause, sample.get(0), link, false));
    for (Condition link : bestLinks(true)) {
      Condition affirmed =
          new Condition(link.calls(), false, link.first(), link.ownSorts(), link.bits());
      spread(witnesses, 2).forEach(tuple -> refinements.addAbout(clause, tuple, affirmed, true));
    }
    refinements.take(MOST_CONDITIONS).forEach(this::run);
  }

  /**
   * Returns the calls whose finds are most worth a further test: they keep or cut what they should.
   */
  private List<Condition> bestLinks(boolean negated) {
    ToDoubleFunction<Selection> merit =
        link ->
            negated
                ? 6.0 * (whole.wrong() - link.wrong()) / whole.wrong()
                    + 2.0 * link.right() / whole.right()
                    - link.bits()
                : 6.0 * link.right() / whole.right()
                    + 4.0 * (whole.wrong() - link.wrong()) / whole.wrong()
                    - link.bits();
    return links.stream()
        .filter(
            link ->
                link.conditions().get(0).negated() == negated
                    && link.conditions().get(0).calls().size() == 1)
        .sorted(Comparator.comparingDouble(merit).reversed())
        .limit(LINKS)
        .map(link -> link.conditions().get(0))
        .toList();
  }

  private void run(Condition condition) {
    CompiledQuery query =
        CompiledQuery.inOrder(condition.calls(), coverage.clause().bound(), condition.first());
    BitSet passing = new BitSet(sample.size());
    for (int i = 0; i < sample.size(); i++) {
      if (i == seeds && passing.isEmpty() && condition.ownSorts().isEmpty()) {
        return;
      }
      Coverage.Tuple tuple = sample.get(i);
      passing.set(
          i,
          query.holds(evidence.transitions().get(tuple.transition()), tuple.values())
              != condition.negated());
    }
    Selection test = selection(List.of(condition), passing, condition.bits());
    if (!condition.ownSorts().isEmpty()) {
      links.add(test);
    }
    if (keepsSeed(passing) && test.wrong() < whole.wrong()) {
      tests.merge(passing, test, (old, rival) -> rival.bits() < old.bits() ? rival : old);
    }
  }

  private boolean keepsSeed(BitSet passing) {
    return !passing.isEmpty() && passing.nextSetBit(0) < seeds;
  }

  private Selection selection(List<Condition> conditions, BitSet passing, double bits) {
    double right = 0;
    int wrong = passing.cardinality();
    long last = -1;
    for (int i = passing.nextSetBit(0); i >= 0 && i < positives; i = passing.nextSetBit(i + 1)) {
      right += sample.get(i).example() == last ? 0 : sample.get(i).worth() / Evidence.CHANGE_BITS;
      last = sample.get(i).example();
      wrong--;
    }
    return new Selection(conditions, passing, right, wrong, bits);
  }

  /** Returns the clause with the tests that compress the sample most. */
  CandidateClause best() {
    Selection best = whole;
    List<Selection> beam = List.of(whole);
    for (int depth = 0; depth < MOST_TESTS && !beam.isEmpty(); depth++) {
      Map<BitSet, Selection> children = new LinkedHashMap<>();
      beam.forEach(parent -> tests.values().forEach(test -> refine(parent, test, children)));
      for (Selection child : children.values()) {
        best = compression(child) > compression(best) ? child : best;
      }
      double toBeat = compression(best);
      beam =
          children.values().stream()
              .filter(child -> child.wrong() > 0 && saved(child) - child.bits() - 1 > toBeat)
              .sorted(Comparator.comparingDouble(this::gain).reversed())
              .limit(BEAM)
              .toList();
    }
    CandidateClause clause = coverage.clause();
    for (Condition condition : best.conditions()) {
      clause = clause.and(condition);
    }
    return clause;
  }

  private void refine(Selection parent, Selection test, Map<BitSet, Selection> children) {
    BitSet passing = (BitSet) parent.passing().clone();
    passing.and(test.passing());
    Selection known = children.get(passing);
    double bits = parent.bits() + test.bits();
    if (keepsSeed(passing) && (known == null || bits < known.bits())) {
      List<Condition> conditions = new ArrayList<>(parent.conditions());
      conditions.addAll(test.conditions());
      Selection child = selection(conditions, passing, bits);
      if (child.wrong() < parent.wrong()) {
        children.put(passing, child);
      }
    }
  }

  /** Returns the clause with each of the calls that find something most worth testing together. */
  List<CandidateClause> extensions() {
    return bestLinks(false).stream()
        .filter(Condition::bindsVariables)
        .limit(3)
        .map(coverage.clause()::and)
        .toList();
  }

  private double saved(Selection selection) {
    return selection.right() * coverage.saved() / whole.right();
  }

  private double compression(Selection selection) {
    double wrong = (double) selection.wrong() * coverage.wrong() / whole.wrong();
    return saved(selection) - selection.bits() - evidence.exceptionBits() * wrong;
  }

  private double gain(Selection selection) {
    return selection.right() * (information(whole) - information(selection))
        - GAIN_PER_BIT * selection.bits();
  }

  private static double information(Selection selection) {
    return Coverage.log2((selection.right() + selection.wrong()) / selection.right());
  }
}
