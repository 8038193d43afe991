package kindred.induction;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.induction.language.ClosedWorld;
import kindred.induction.language.ModeInference;
import kindred.induction.search.LearningProblem;
import kindred.induction.search.Workers;
import kindred.io.InputException;
import kindred.term.Indicator;

/**
 * The first-order inductive learner of Quinlan, "Learning logical definitions from relations"
 * (1990).
 *
 * <pre>{@code
 * Task task = Task.builder()
 *     .head("grandparent(+person, +person)")
 *     .body("parent(+person, -person)")
 *     .background(parents)
 *     .examples(new Examples(positives, negatives))
 *     .build();
 * List<Rule> rules = new Foil(Settings.DEFAULT).learn(task).get(0).rules();
 * }</pre>
 */
public final class Foil {
  private final Settings chosen;

  /** Takes settings, which override those that a task declares. */
  public Foil(Settings settings) {
    chosen = settings;
  }

  /** Defines each target in turn. One may use an earlier one, unless that leads back to it. */
  public List<Definition> learn(Task task) {
    Settings settings = chosen.over(task.settings());
    List<Definition> definitions = new ArrayList<>();
    try (Workers workers = new Workers(settings)) {
      Task known = task;
      for (Target target : task.targets()) {
        known = definitions.isEmpty() ? known : known.with(definitions.get(definitions.size() - 1));
        definitions.add(
            define(
                known,
                target,
                dependants(target.head().predicate(), definitions),
                settings,
                workers));
      }
    }
    return definitions;
  }

  private static Definition define(
      Task given, Target declared, Set<Indicator> barred, Settings settings, Workers workers) {
    given.background().resources().stopAt(workers.deadlineForCalls());
    List<ModeDeclaration> body =
        declared.body().stream().filter(mode -> !barred.contains(mode.predicate())).toList();
    List<String> limitsMet = new ArrayList<>();
    Target moded =
        ModeInference.complete(
            given, declared.withModes(declared.head(), body), settings, limitsMet::add);
    Task task = given.withHeadConstants(moded);
    Target closed = ClosedWorld.complete(task, moded, settings);
    Target target = settings.uses(Setting.CLOSED_WORLD) ? closed : moded;
    LearningProblem problem = LearningProblem.of(task, closed, settings, workers);
    problem.language().limitsMet.addAll(limitsMet);
    return new TargetLearner(
            problem,
            target,
            closed.train(),
            new DefinitionNotes(problem, task, declared, target, barred))
        .define();
  }

  /**
   * Returns how each part of the training examples fares when the others are learned from. The
   * parts share the time limit.
   */
  public List<Confusion> crossValidate(Task task, int folds) {
    Settings settings = chosen.over(task.settings());
    List<Target> targets =
        task.targets().stream()
            .map(
                target ->
                    settings.uses(Setting.CLOSED_WORLD)
                        ? ClosedWorld.complete(task, target, settings)
                        : target)
            .map(
                t -> t.withExamples(t.train().shuffled(new Random(settings.seed())), Examples.NONE))
            .toList();
    int most =
        targets.stream()
            .mapToInt(t -> Math.max(t.train().positives().size(), t.train().negatives().size()))
            .max()
            .orElse(0);
    if (folds < 2 || folds > most) {
      throw new InputException(
          "the number of folds must be from 2 to " + most + " for these examples");
    }
    Foil hurried =
        new Foil(chosen.with(Setting.TIME_LIMIT, settings.amount(Setting.TIME_LIMIT) / folds));
    return IntStream.range(0, folds)
        .mapToObj(
            fold -> task.withTargets(targets.stream().map(t -> split(t, fold, folds)).toList()))
        .map(
            part ->
                hurried.learn(part).stream()
                    .map(Definition::test)
                    .reduce(Confusion.NONE, Confusion::plus))
        .toList();
  }

  private static Target split(Target target, int fold, int folds) {
    return target.withExamples(
        target.train().select(i -> i % folds != fold),
        target.train().select(i -> i % folds == fold));
  }

  /** Returns the other predicates whose definitions so far call one, directly or not. */
  private static Set<Indicator> dependants(Indicator predicate, List<Definition> definitions) {
    Set<Indicator> found = new LinkedHashSet<>(Set.of(predicate));
    for (int size = 0; size < found.size(); ) {
      size = found.size();
      for (Definition definition : definitions) {
        if (definition.rules().stream()
            .flatMap(rule -> rule.body().stream())
            .anyMatch(
                goal -> found.contains(Indicator.of(goal.is("\\+", 1) ? goal.arg(0) : goal)))) {
          found.add(definition.predicate());
        }
      }
    }
    found.remove(predicate);
    return found;
  }
}
