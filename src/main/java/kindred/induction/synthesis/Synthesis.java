package kindred.induction.synthesis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ModeDeclaration;
import kindred.induction.Setting;
import kindred.induction.Target;
import kindred.induction.coverage.Hypothesis;
import kindred.induction.coverage.Interpreter.Event;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.search.LearningProblem;
import kindred.term.Term;

/**
 * Searches whole programs in order of size and prunes by what fails, in the manner of Cropper and
 * Morel's "Learning programs by learning from failures" (2021). It needs no gain to climb, so it
 * finds recursion from a few unrelated examples, and invents predicates.
 *
 * <p>Every program is a program of {@link SkeletonClauses skeletons} with {@link Guards guards}
 * added, and a guard can only lose positives. So skeleton programs are listed, the fewest first,
 * those that miss a positive are dropped, and the rest wait to be specialised, the cheapest first.
 * Listing and specialising share the work.
 */
public final class Synthesis {
  /** After finding a solution, the search may do this many times the work again for a better. */
  private static final int PATIENCE = 2;

  /** The same after one that proves much besides the examples, or does not always end. */
  private static final int PATIENCE_WITH_FLAWS = 8;

  /** How many times the work the target's likeliest mode gets, beside each other one. */
  private static final double SHARE_OF_THE_FIRST_MODE = 4;

  /**
   * Another program that fits the examples.
   *
   * @param program that program
   * @param goal a goal that just one of the two proves
   * @param provedByBest whether that one is the best solution
   */
  public record Rival(Hypothesis program, Term goal, boolean provedByBest) {}

  /**
   * The best solution.
   *
   * @param program its clauses
   * @param needsTabling whether Prolog would loop on it without
   * @param smallestSize the size of the smallest program that was seen to fit
   * @param rival the nearest other solution, if the examples can hardly tell them apart
   */
  public record Found(
      Hypothesis program, boolean needsTabling, int smallestSize, Optional<Rival> rival) {}

  /**
   * What a search came to.
   *
   * @param found the best solution, if there is one
   * @param searchedSize the size up to which every program within the limits was accounted for
   * @param maxClauses the limit on clauses
   * @param maxVariables the limit on the variables of a clause
   * @param lacksConstants whether the task allows constants that were not tried
   */
  public record Result(
      Optional<Found> found,
      int searchedSize,
      int maxClauses,
      int maxVariables,
      boolean lacksConstants) {}

  private final Bias bias;
  private final Budget budget;
  private final Tester tester;
  private final Solutions solutions;
  private final List<Agenda> agendas = new ArrayList<>();
  private final long mostWork;
  private final long leastWork;

  /** Prepares to do at most some work, and at least a part of it unless nothing is left to try. */
  public Synthesis(LearningProblem problem, Target target, long mostWork, long leastWork) {
    HypothesisLanguage language = problem.language();
    this.mostWork = mostWork;
    this.leastWork = leastWork;
    List<int[]> positives = smallestFirst(target.train().positives(), language);
    List<int[]> negatives = smallestFirst(target.train().negatives(), language);
    budget = new Budget(language.background, problem.workers(), mostWork);
    bias =
        new Bias(
            language,
            target,
            problem.settings(),
            Stream.concat(positives.stream(), negatives.stream()).toList());
    tester =
        new Tester(bias, positives, negatives, problem.settings().uses(Setting.DATALOG), budget);
    solutions = new Solutions(language);
    for (ModeDeclaration head : bias.headModes) {
      double share = head.equals(bias.headModes.get(0)) ? SHARE_OF_THE_FIRST_MODE : 1;
      for (List<List<ClauseSpace>> vocabularies :
          List.of(List.of(bias.plain(head)), bias.inventive(head))) {
        agendas.add(
            new Agenda(
                bias,
                new SkeletonPrograms(bias, vocabularies, positives, budget),
                share,
                tester,
                solutions,
                budget));
      }
    }
  }

  private static List<int[]> smallestFirst(List<Term> examples, HypothesisLanguage language) {
    return examples.stream()
        .distinct()
        .map(example -> language.symbols.ids(language.head.match(example).orElseThrow()))
        .sorted(
            Comparator.comparingDouble(
                goal -> IntStream.of(goal).mapToDouble(language.symbols::magnitude).sum()))
        .toList();
  }

  /** Returns the cheapest solution: one that it finds, or FOIL's program if that is one. */
  public Result search(Hypothesis induced) {
    if (!induced.clauses().isEmpty()
        && (!tester.wantsDatalog
            || induced.clauses().stream().allMatch(clause -> clause.unconstrained().isEmpty()))) {
      tester.assess(induced, solutions.mostBitsWanted()).solution().ifPresent(solutions::add);
    }
    while (!agendas.stream().allMatch(Agenda::isEmpty) && !budget.isSpent()) {
      double before = solutions.mostBitsWanted();
      agendas.stream()
          .filter(agenda -> !agenda.isEmpty())
          .min(Comparator.comparingDouble(Agenda::served))
          .orElseThrow()
          .advance();
      if (solutions.mostBitsWanted() < before) {
        budget.limitTo(Math.min(mostWork, Math.max(leastWork, patience() * budget.spent())));
      }
    }
    int left = agendas.stream().mapToInt(Agenda::smallestLeft).min().orElseThrow();
    return new Result(
        solutions.best().map(this::found),
        left == Integer.MAX_VALUE ? left : left - 1,
        bias.maxClauses,
        bias.maxVariables,
        bias.lacksConstants());
  }

  private int patience() {
    Solution best = solutions.best().orElseThrow();
    return best.bits() - Solution.length(best.program()) > Solution.BITS_OF_A_LITERAL
        ? PATIENCE_WITH_FLAWS
        : PATIENCE;
  }

  private Found found(Solution best) {
    boolean loops =
        best.loops() || tester.unlabelled().stream().anyMatch(call -> loops(best.program(), call));
    return new Found(
        best.program(),
        loops,
        solutions.smallest(),
        new DistinguishingGoals(tester, bias.language).of(solutions));
  }

  private boolean loops(Hypothesis program, TestGoal call) {
    tester.answers(program, call);
    return tester.met(Event.LOOP);
  }
}
