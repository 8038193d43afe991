package kindred.induction;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import kindred.induction.background.Resources;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.coverage.Execution;
import kindred.induction.coverage.Hypothesis;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.search.DefinitionSearch;
import kindred.induction.search.InducedClause;
import kindred.induction.search.LearningProblem;
import kindred.induction.search.Workers;
import kindred.induction.synthesis.Synthesis;
import kindred.term.Indicator;
import kindred.term.Term;

/**
 * Learns one target. FOIL goes first. Where gain may have had too little to climb, synthesis then
 * looks for a better program. The clauses that win are run on the examples.
 */
final class TargetLearner {
  /** A target with more places is a table of attributes, where nobody looks for recursion. */
  static final int FEW_PLACES = 4;

  private static final int FEW_POSITIVES = 200;
  private static final int FEW_EXAMPLES = 100;

  /** The shares of synthesis in the effort that FOIL may spend on a clause. */
  private static final double THOROUGH = 20;

  private static final double SHORT = 2;
  private static final double BRIEF = 0.5;

  /** FOIL's share for calls of Prolog, before synthesis gets its turn. */
  private static final double FIRST_RESORT = 0.25;

  private final LearningProblem problem;
  private final HypothesisLanguage language;
  private final Settings settings;
  private final Target target;
  private final Examples contrasted;
  private final DefinitionNotes remarks;

  /** What FOIL found, and how it does when it is run. */
  private record Induced(
      DefinitionSearch search, List<InducedClause> clauses, Hypothesis program, Execution run) {}

  /**
   * Takes a target with the examples that it is scored on, and those that gain is counted on. They
   * differ in an open world, where unlabelled goals stand in for negatives.
   */
  TargetLearner(
      LearningProblem problem, Target target, Examples contrasted, DefinitionNotes remarks) {
    this.problem = problem;
    this.target = target;
    this.contrasted = contrasted;
    this.remarks = remarks;
    language = problem.language();
    settings = problem.settings();
  }

  Definition define() {
    return isDeep() ? Workers.onDeepStack(this::learn) : learn();
  }

  private Definition learn() {
    boolean rationed = maySynthesise() && isDeep() && problem.sample().positives <= FEW_POSITIVES;
    Resources resources = language.background.resources();
    long ration = rationed ? resources.work() + work(FIRST_RESORT) : Long.MAX_VALUE;
    Induced induced = induce(() -> resources.work() > ration);
    boolean cutShort = resources.work() > ration;
    Optional<Synthesis.Result> synthesis = synthesise(induced);
    Optional<Synthesis.Found> found = synthesis.flatMap(Synthesis.Result::found);
    if (found.isEmpty() && cutShort) {
      long last = resources.work() + work(SHORT);
      Induced again = induce(() -> resources.work() > last);
      if (resources.work() > last) {
        language.limitsMet.add("the calls of the background used up the --effort");
      }
      induced =
          again.run.confusion().errors() <= induced.run.confusion().errors() ? again : induced;
    }
    resources.stopAt(problem.workers().deadlineForScoring());
    return score(induced, synthesis);
  }

  private Induced induce(BooleanSupplier mustYield) {
    DefinitionSearch search = new DefinitionSearch(problem, contrasted);
    List<InducedClause> clauses =
        problem.sample().positives == 0
            ? List.of()
            : problem
                .workers()
                .until(() -> mustYield.getAsBoolean() || language.symbols.isFull(), search::run);
    Hypothesis program =
        Hypothesis.of(language, clauses.stream().map(clause -> clause.body).toList());
    if (program.clauses().stream().allMatch(clause -> clause.isRecursive())) {
      // With no base case, a program proves nothing.
      clauses = List.of();
      program = Hypothesis.of(language, List.of());
    }
    return new Induced(search, clauses, program, run(program, target.train()));
  }

  private Execution run(Hypothesis program, Examples examples) {
    ExampleTable table =
        examples.equals(contrasted)
            ? problem.sample()
            : new ExampleTable(target.head(), examples, 1, language.symbols);
    return new Execution(language.background, program, table);
  }

  private boolean maySynthesise() {
    boolean narrow =
        language.head.arity() <= (target.train().size() <= FEW_EXAMPLES ? 2 : 1) * FEW_PLACES;
    return settings.uses(Setting.SYNTHESIS)
        && narrow
        && problem.sample().positives > 0
        && !(target.closedWorld() && settings.uses(Setting.CLOSED_WORLD));
  }

  private boolean isDeep() {
    return language.recursion.isPresent() || settings.uses(Setting.INVENTION);
  }

  private long work(double share) {
    return (long) (share * 1e6 * settings.count(Setting.EFFORT));
  }

  private Optional<Synthesis.Result> synthesise(Induced induced) {
    double share = maySynthesise() && !problem.workers().isLate() ? shareOfSynthesis(induced) : 0;
    return share == 0
        ? Optional.empty()
        : Optional.of(
            language
                .background
                .resources()
                .speculate(
                    () ->
                        new Synthesis(problem, target, work(share), work(SHORT))
                            .search(induced.program)));
  }

  /** Synthesis gets the most where it can do what FOIL cannot, and FOIL has not convinced. */
  private double shareOfSynthesis(Induced induced) {
    boolean exact = induced.run.confusion().errors() == 0;
    boolean convincing = exact && induced.search.isConvincing(induced.clauses);
    boolean few = problem.sample().positives <= FEW_POSITIVES;
    if (isDeep() || target.train().negatives().isEmpty()) {
      return !convincing && few
          ? THOROUGH
          : !convincing || few || settings.uses(Setting.INVENTION) ? SHORT : 0;
    }
    return target.train().size() > FEW_EXAMPLES ? 0 : exact ? BRIEF : SHORT;
  }

  private Definition score(Induced induced, Optional<Synthesis.Result> synthesis) {
    Optional<Synthesis.Found> found = synthesis.flatMap(Synthesis.Result::found);
    Hypothesis program = found.map(Synthesis.Found::program).orElse(induced.program);
    boolean byGain = program.equals(induced.program);
    Execution training =
        byGain && !problem.workers().wasLate() ? induced.run : run(program, target.train());
    Execution testing = run(program, target.test());
    List<Rule> rules = rules(program, training, byGain ? induced.clauses : List.of());
    boolean loops = training.looped() || found.filter(Synthesis.Found::needsTabling).isPresent();
    List<Indicator> tabled =
        program.clauses().stream()
            .filter(clause -> loops && clause.isRecursive())
            .map(clause -> clause.head.mode.predicate())
            .distinct()
            .toList();
    if (rules.isEmpty()) {
      remarks.nothingLearned(induced.search.diagnosis());
    }
    remarks.onTheRun(training.confusion(), training.gotStuck() || testing.gotStuck());
    remarks.onTrust(program, training.confusion(), synthesis);
    return new Definition(
        target.head().predicate(),
        rules,
        tabled,
        training.confusion(),
        testing.confusion(),
        remarks.all());
  }

  /**
   * Returns the clauses of each predicate together: those without recursion first, then by
   * accuracy.
   */
  private List<Rule> rules(Hypothesis program, Execution training, List<InducedClause> histories) {
    List<Term> terms = program.terms(language);
    List<Rule> rules =
        IntStream.range(0, terms.size())
            .mapToObj(
                i ->
                    new Rule(
                        terms.get(i),
                        training.positives(i),
                        training.negatives(i),
                        histories.isEmpty() ? List.of() : histories.get(i).history))
            .toList();
    Comparator<Integer> order =
        Comparator.<Integer>comparingInt(i -> program.clauses().get(i).head.number)
            .thenComparing(i -> program.clauses().get(i).isRecursive())
            .thenComparingDouble(i -> -rules.get(i).laplace());
    return IntStream.range(0, rules.size()).boxed().sorted(order).map(rules::get).toList();
  }
}
