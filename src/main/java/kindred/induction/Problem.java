package kindred.induction;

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
record Problem(
    Language language,
    Sample sample,
    Scope root,
    Termination termination,
    Settings settings,
    Workers workers) {

  static Problem of(Task task, Target target, Settings settings, Workers workers) {
    Language language = new Language(task, target, settings);
    Termination termination = new Termination(language);
    if (!termination.isPossible()) {
      language.usages.removeIf(
          usage -> language.recursion.filter(usage.relation::equals).isPresent());
    }
    Sample sample =
        new Sample(target.head(), target.train(), target.negativeWeight(), language.symbols);
    return new Problem(
        language,
        sample,
        new Scope(sample, language.headTypes, language.symbols),
        termination,
        settings,
        workers);
  }

  /** Returns the same problem with other examples. */
  Problem on(Sample other) {
    return new Problem(
        language,
        other,
        new Scope(other, language.headTypes, language.symbols),
        termination,
        settings,
        workers);
  }
}
