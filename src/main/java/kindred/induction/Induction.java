package kindred.induction;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Learns the clauses of one target. It looks for a definition that makes no error and, unless that
 * is convincing, for one that tolerates noise; the shortest description then decides.
 */
final class Induction {
  /** A task with more positives and more examples than these is searched greedily. */
  private static final int MANY_POSITIVES = 1000;

  private static final int MANY_EXAMPLES = 4000;

  /**
   * An exact definition needs no rival if it is this small a share of the examples' description.
   */
  private static final double CONVINCING = 0.2;

  /** The number of alternative clauses times the number of examples is kept below this. */
  private static final int MOST_PROOFS = 2_000_000;

  private final Problem problem;
  private final Sample sample;
  private final Settings settings;
  private final Examples examples;
  private final Description description;
  private final Covering covering;
  private final List<Draft> alternatives = new ArrayList<>();
  private final List<List<Clause>> definitions = new ArrayList<>();

  Induction(Problem problem, Examples examples) {
    this.problem = problem;
    this.examples = examples;
    sample = problem.sample();
    settings = problem.settings();
    description = new Description(problem);
    covering = new Covering(problem);
  }

  List<Clause> run() {
    boolean large = sample.positives > MANY_POSITIVES && sample.size() > MANY_EXAMPLES;
    if (settings.uses(Setting.EXACT)) {
      Standard exact = Standard.exact(settings);
      List<Clause> clauses = covering.cover(exact, !large);
      definitions.add(!large && isConvincing(clauses) ? covering.revise(clauses, exact) : clauses);
    }
    if (definitions.stream().noneMatch(this::isConvincing)) {
      definitions.add(covering.cover(Standard.tolerant(settings, sample), !large));
      if (large && settings.uses(Setting.SELECTION) && settings.count(Setting.BEAM) > 1) {
        searchWindow();
      }
    } else if (large) {
      return shortest(definitions.stream().map(new Selection(problem, List.of())::improve));
    }
    return settings.uses(Setting.SELECTION) ? select() : shortest(definitions.stream());
  }

  /** Tells whether a definition makes no error, and is short or recursive. */
  boolean isConvincing(List<Clause> clauses) {
    return sample.errors(Clause.coverage(clauses, sample)) == 0
        && (description.length(clauses) <= CONVINCING * description.length(List.of())
            || clauses.stream().anyMatch(clause -> problem.language().isRecursive(clause.body)));
  }

  /** Searches widely on a part of a large sample, for clauses that greedy search is blind to. */
  private void searchWindow() {
    Examples window =
        examples.shuffled(new Random(settings.seed())).select(i -> i < MANY_POSITIVES);
    double thinning =
        (double) sample.negatives
            / Math.max(1, window.negatives().size())
            * MANY_POSITIVES
            / sample.positives;
    Language language = problem.language();
    Sample part =
        new Sample(language.head, window, sample.negativeWeight * thinning, language.symbols);
    for (Clause clause : new Induction(problem.on(part), window).run()) {
      if (!language.isRecursive(clause.body)) {
        alternatives.add(new Draft(clause.body, 0, 0, clause.history));
      }
    }
  }

  private List<Clause> select() {
    alternatives.addAll(covering.alternatives());
    List<Clause> pool = new ArrayList<>();
    definitions.forEach(pool::addAll);
    pool.removeIf(clause -> problem.language().isRecursive(clause.body));
    Set<List<Literal>> seen = new HashSet<>();
    List<Draft> drafts =
        alternatives.stream()
            .filter(draft -> seen.add(draft.body()))
            .limit(problem.workers().isLate() ? 0 : Math.max(20, MOST_PROOFS / sample.size()))
            .toList();
    Standard tolerant = Standard.tolerant(settings, sample);
    problem
        .workers()
        .map(drafts, sample.size(), d -> new Clause(d.body(), d.history(), sample))
        .stream()
        .filter(
            c ->
                tolerant.score(sample.positivesIn(c.covered), sample.negativesIn(c.covered), 0)
                    >= 0)
        .forEach(pool::add);
    Selection selection = new Selection(problem, pool);
    Stream<List<Clause>> starts = Stream.concat(definitions.stream(), Stream.of(List.of()));
    return tidy(shortest(starts.map(selection::improve)));
  }

  /** Rids the chosen clauses of literals that make no difference. */
  private List<Clause> tidy(List<Clause> chosen) {
    List<Clause> tidied = new ArrayList<>();
    for (Clause clause : chosen) {
      Standard same = new Standard(0, 0, sample.negativesIn(clause.covered), 0);
      boolean pruned = definitions.stream().anyMatch(clauses -> clauses.contains(clause));
      tidied.add(
          pruned
              ? clause
              : new Clause(
                  new Pruner(problem, same, sample.all, List.of()).prune(clause.body),
                  clause.history,
                  sample));
    }
    return tidied;
  }

  private List<Clause> shortest(Stream<List<Clause>> candidates) {
    return candidates.min(Comparator.comparingDouble(description::length)).orElseThrow();
  }

  /** Says why there is no clause. */
  String diagnosis() {
    ClauseWriter writer = new ClauseWriter(problem.language());
    if (sample.positives == 0) {
      return "there is no positive example";
    }
    if (problem.workers().wasLate()) {
      return "the time ran out before a first clause was found";
    }
    if (definitions.stream().anyMatch(clauses -> !clauses.isEmpty())) {
      return "each clause that was found takes more bits than listing the examples that it covers;"
          + " give more examples, or see the clauses with --no-selection";
    }
    if (problem.root().candidates(problem.language()).general(0).isEmpty()) {
      return "no body predicate can take the head's variables; check the types and the directions";
    }
    return covering
        .nearestMiss()
        .map(
            miss ->
                "no clause is accurate enough and covers enough; the nearest, %s, covers %d positives and %d negatives"
                    .formatted(writer.describe(miss.body()), miss.positives(), miss.negatives()))
        .orElse(
            "no literal tells the positive examples from the negative ones; the background"
                + " may lack a relation, or the modes a constant");
  }
}
