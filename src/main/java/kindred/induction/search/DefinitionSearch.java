package kindred.induction.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import kindred.induction.Examples;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.ClauseWriter;
import kindred.induction.language.HypothesisLanguage;

/**
 * Learns the clauses of one target. It looks for a definition that makes no error and, unless that
 * is convincing, for one that tolerates noise; the shortest description then decides.
 */
public final class DefinitionSearch {
  /** A task with more positives and more examples than these is searched greedily. */
  private static final int MANY_POSITIVES = 1000;

  private static final int MANY_EXAMPLES = 4000;
  private static final int FEW_EXAMPLES = 50;
  private static final int FEW_LITERALS = 10;

  /**
   * An exact definition needs no rival if it is this small a share of the examples' description.
   */
  private static final double CONVINCING = 0.2;

  /** The number of alternative clauses times the number of examples is kept below this. */
  private static final int MOST_PROOFS = 2_000_000;

  private final LearningProblem problem;
  private final ExampleTable sample;
  private final Settings settings;
  private final Examples examples;
  private final DescriptionLength description;
  private final Covering covering;
  private final List<CandidateClause> alternatives = new ArrayList<>();
  private final List<List<InducedClause>> definitions = new ArrayList<>();

  public DefinitionSearch(LearningProblem problem, Examples examples) {
    this.problem = problem;
    this.examples = examples;
    sample = problem.sample();
    settings = problem.settings();
    description = new DescriptionLength(problem);
    covering = new Covering(problem);
  }

  public List<InducedClause> run() {
    boolean large = sample.positives > MANY_POSITIVES && sample.size() > MANY_EXAMPLES;
    if (settings.uses(Setting.EXACT)) {
      ClauseCriterion exact = ClauseCriterion.exact(settings);
      List<InducedClause> clauses = covering.cover(exact, !large);
      definitions.add(!large && isConvincing(clauses) ? covering.revise(clauses, exact) : clauses);
    }
    if (definitions.stream().anyMatch(this::isShortAndExact)) {
      List<InducedClause> best = settings.uses(Setting.SELECTION) ? select() : definitions.get(0);
      return isExact(best) ? best : definitions.get(0);
    }
    if (definitions.stream().noneMatch(this::isConvincing)) {
      definitions.add(covering.cover(ClauseCriterion.tolerant(settings, sample), !large));
      if (large && settings.uses(Setting.SELECTION) && settings.count(Setting.BEAM) > 1) {
        searchWindow();
      }
    } else if (large) {
      return shortest(definitions.stream().map(new ClauseSelection(problem, List.of())::improve));
    }
    return settings.uses(Setting.SELECTION) ? select() : shortest(definitions.stream());
  }

  private boolean isExact(List<InducedClause> clauses) {
    return sample.errors(InducedClause.coverage(clauses, sample)) == 0;
  }

  /**
   * Few examples take so few bits to list that even the right definition would not pay for itself.
   */
  private boolean isShortAndExact(List<InducedClause> clauses) {
    return sample.size() <= FEW_EXAMPLES
        && isExact(clauses)
        && clauses.size() <= Math.max(1, sample.positives / 2)
        && clauses.stream().mapToInt(clause -> PartialClause.length(clause.body)).sum()
            <= FEW_LITERALS;
  }

  /** Tells whether a definition makes no error, and is short or recursive. */
  public boolean isConvincing(List<InducedClause> clauses) {
    return isExact(clauses)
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
    HypothesisLanguage language = problem.language();
    ExampleTable part =
        new ExampleTable(language.head, window, sample.negativeWeight * thinning, language.symbols);
    for (InducedClause clause : new DefinitionSearch(problem.on(part), window).run()) {
      if (!language.isRecursive(clause.body)) {
        alternatives.add(new CandidateClause(clause.body, 0, 0, clause.history));
      }
    }
  }

  private List<InducedClause> select() {
    alternatives.addAll(covering.alternatives());
    List<InducedClause> pool = new ArrayList<>();
    definitions.forEach(pool::addAll);
    pool.removeIf(clause -> problem.language().isRecursive(clause.body));
    Set<List<BodyLiteral>> seen = new HashSet<>();
    List<CandidateClause> drafts =
        alternatives.stream()
            .filter(draft -> seen.add(draft.body()))
            .limit(problem.workers().isLate() ? 0 : Math.max(20, MOST_PROOFS / sample.size()))
            .toList();
    ClauseCriterion tolerant = ClauseCriterion.tolerant(settings, sample);
    problem
        .workers()
        .map(drafts, sample.size(), d -> new InducedClause(d.body(), d.history(), sample))
        .stream()
        .filter(
            c ->
                tolerant.score(sample.positivesIn(c.covered), sample.negativesIn(c.covered), 0)
                    >= 0)
        .forEach(pool::add);
    ClauseSelection selection = new ClauseSelection(problem, pool);
    Stream<List<InducedClause>> starts = Stream.concat(definitions.stream(), Stream.of(List.of()));
    return tidy(shortest(starts.map(selection::improve)));
  }

  /** Rids the chosen clauses of literals that make no difference. */
  private List<InducedClause> tidy(List<InducedClause> chosen) {
    List<InducedClause> tidied = new ArrayList<>();
    for (InducedClause clause : chosen) {
      ClauseCriterion same = new ClauseCriterion(0, 0, sample.negativesIn(clause.covered), 0);
      boolean pruned = definitions.stream().anyMatch(clauses -> clauses.contains(clause));
      tidied.add(
          pruned
              ? clause
              : new InducedClause(
                  new Pruner(problem, same, sample.all, List.of()).prune(clause.body),
                  clause.history,
                  sample));
    }
    return tidied;
  }

  private List<InducedClause> shortest(Stream<List<InducedClause>> candidates) {
    return candidates.min(Comparator.comparingDouble(description::length)).orElseThrow();
  }

  /** Says why there is no clause. */
  public String diagnosis() {
    ClauseWriter writer = new ClauseWriter(problem.language(), problem.language().head);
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
