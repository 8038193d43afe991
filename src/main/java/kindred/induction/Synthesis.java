package kindred.induction;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Terms;

/**
 * Looks for a recursive definition when the examples are too sparse to look recursive calls up in.
 * Gain cannot guide that search, so each short pair of a base clause and a recursive one is run.
 */
final class Synthesis {
  /** A pair this short is taken without asking gain for a rival. */
  static final int SHORT = 6;

  /** The most literals in the two clauses together. */
  static final int LONGEST = 7;

  private static final int LONGEST_BASE = 3;
  private static final int LONGEST_STEP = 5;
  private static final int MOST_POSITIVES = 200;
  private static final int MOST_PLACES = 4;

  /** Running a pair of clauses counts as so many look-ups. */
  private static final int WORK_FOR_A_PAIR = 40;

  private final Problem problem;
  private final Language language;
  private final Sample sample;
  private final int[] smallestFirst;
  private final Map<Integer, List<List<Literal>>> bases = new HashMap<>();
  private final Map<Integer, List<List<Literal>>> steps = new HashMap<>();
  private long workLeft;

  /** The first exact pair that gives some positive example other answers as well. */
  private Optional<List<List<Literal>>> manyValued = Optional.empty();

  /** The number of literals that the search has come to; a later one goes on from there. */
  private int total = 3;

  Synthesis(Problem problem) {
    this.problem = problem;
    language = problem.language();
    sample = problem.sample();
    workLeft = 1_000_000L * problem.settings().count(Setting.EFFORT);
    smallestFirst =
        IntStream.range(0, sample.positives)
            .boxed()
            .sorted(Comparator.comparingInt(this::size))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  static boolean applies(Problem problem) {
    return problem.settings().uses(Setting.SYNTHESIS)
        && problem.settings().count(Setting.MAX_CLAUSES) > 1
        && problem.termination().isPossible()
        && problem.sample().positives <= MOST_POSITIVES
        && problem.language().head.arity() <= MOST_PLACES;
  }

  private int size(int example) {
    return Stream.of(sample.columns)
        .mapToInt(column -> Terms.subterms(language.symbols.term(column[example])).size())
        .sum();
  }

  /**
   * Returns a shortest pair of clauses that makes no error, with at most so many literals. One that
   * computes a function is preferred, since a few negatives rule out few wrong answers.
   */
  Optional<List<Clause>> search(int mostLiterals) {
    int longestBody = problem.settings().count(Setting.MAX_BODY);
    for (; total <= mostLiterals; total++) {
      for (int base = 1; base <= Math.min(Math.min(LONGEST_BASE, longestBody), total - 2); base++) {
        Optional<List<List<Literal>>> pair =
            total - base <= Math.min(LONGEST_STEP, longestBody)
                ? search(base, total - base)
                : Optional.empty();
        if (pair.isPresent()) {
          return pair.map(this::clauses);
        }
      }
    }
    return manyValued.map(this::clauses);
  }

  private List<Clause> clauses(List<List<Literal>> bodies) {
    return bodies.stream().map(body -> new Clause(body, List.of(), sample)).toList();
  }

  private Optional<List<List<Literal>>> search(int baseLength, int stepLength) {
    for (List<Literal> base :
        hasTime()
            ? bases.computeIfAbsent(baseLength, this::soundBases)
            : List.<List<Literal>>of()) {
      for (List<Literal> step : steps.computeIfAbsent(stepLength, this::descendingSteps)) {
        workLeft -= WORK_FOR_A_PAIR;
        if (!hasTime()) {
          return Optional.empty();
        }
        List<List<Literal>> pair = List.of(base, step);
        if (isExact(pair)) {
          if (IntStream.of(smallestFirst)
              .allMatch(new Execution(language, pair, sample)::isDeterminate)) {
            return Optional.of(pair);
          }
          manyValued = manyValued.or(() -> Optional.of(pair));
        }
      }
    }
    return Optional.empty();
  }

  private boolean hasTime() {
    return workLeft > 0 && !problem.workers().isLate();
  }

  private List<List<Literal>> soundBases(int length) {
    return Bodies.of(language, length, 0).stream()
        .filter(
            body -> hasTime() && provesNoNegative(new Execution(language, List.of(body), sample)))
        .toList();
  }

  private List<List<Literal>> descendingSteps(int length) {
    return Bodies.of(language, length, 1).stream()
        .filter(body -> hasTime() && descends(body))
        .toList();
  }

  private boolean descends(List<Literal> body) {
    workLeft -= sample.size();
    List<Descent> calls = problem.termination().descents(body, sample, false);
    return !calls.isEmpty() && Descent.terminate(calls);
  }

  private boolean isExact(List<List<Literal>> bodies) {
    Execution program = new Execution(language, bodies, sample);
    for (int example : smallestFirst) {
      if (!program.proves(example)) {
        return false;
      }
    }
    Execution base = new Execution(language, bodies.subList(0, 1), sample);
    return provesNoNegative(program) && !IntStream.of(smallestFirst).allMatch(base::proves);
  }

  private boolean provesNoNegative(Execution program) {
    int first = sample.positiveWords * Long.SIZE;
    return IntStream.range(first, first + sample.negatives).noneMatch(program::proves)
        && !program.gotStuck();
  }
}
