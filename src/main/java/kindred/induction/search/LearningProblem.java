package kindred.induction.search;

import kindred.induction.Settings;
import kindred.induction.Target;
import kindred.induction.Task;
import kindred.induction.coverage.BindingTable;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.recursion.Termination;

/**
 * All that the stages of learning one target share.
 *
 * @param language the literals that may be used
 * @param sample the examples
 * @param root the table of the examples, with what is known of literals on it
 * @param termination the check on recursion
 * @param settings how to search
 * @param workers the threads and the time
 */
public record LearningProblem(
    HypothesisLanguage language,
    ExampleTable sample,
    BindingTable root,
    Termination termination,
    Settings settings,
    Workers workers) {

  public static LearningProblem of(Task task, Target target, Settings settings, Workers workers) {
    HypothesisLanguage language = new HypothesisLanguage(task, target, settings);
    Termination termination = new Termination(language);
    if (!termination.isPossible()) {
      language.usages.removeIf(
          usage -> language.recursion.filter(usage.relation::equals).isPresent());
    }
    ExampleTable sample =
        new ExampleTable(target.head(), target.train(), target.negativeWeight(), language.symbols);
    return new LearningProblem(
        language,
        sample,
        new BindingTable(sample, language.headTypes, language.symbols),
        termination,
        settings,
        workers);
  }

  /** Returns the same problem with other examples. */
  LearningProblem on(ExampleTable other) {
    return new LearningProblem(
        language,
        other,
        new BindingTable(other, language.headTypes, language.symbols),
        termination,
        settings,
        workers);
  }
}
