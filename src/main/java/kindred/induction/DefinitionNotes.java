package kindred.induction;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.induction.background.IntensionalRelation;
import kindred.induction.coverage.Hypothesis;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.search.LearningProblem;
import kindred.induction.synthesis.Synthesis;
import kindred.prolog.Notation;
import kindred.term.Indicator;

/**
 * Gathers what the user should know of one definition: what held it back, and how far to trust it.
 */
final class DefinitionNotes {
  private static final int MOST_MODES_SHOWN = 16;

  private final LearningProblem problem;
  private final HypothesisLanguage language;
  private final Task task;
  private final Target declared;
  private final Target target;
  private final Set<Indicator> barred;
  private final List<String> notes = new ArrayList<>();

  /**
   * Takes a target as it was declared and as it is learned, and the predicates that it may not use.
   */
  DefinitionNotes(
      LearningProblem problem, Task task, Target declared, Target target, Set<Indicator> barred) {
    this.problem = problem;
    this.task = task;
    this.declared = declared;
    this.target = target;
    this.barred = barred;
    language = problem.language();
  }

  List<String> all() {
    return List.copyOf(notes);
  }

  void nothingLearned(String diagnosis) {
    notes.add("nothing was learned: " + diagnosis);
  }

  /** Notes what was assumed, left out or cut short. */
  void onTheRun(Confusion train, boolean gotStuck) {
    noteIf(gotStuck, "some proofs met an error or did not end, and count as failures");
    noteIf(
        !language.undefined.isEmpty(),
        "declared for bodies, but not defined: " + listed(language.undefined));
    noteIf(
        !task.unobeyed().isEmpty(),
        "not obeyed, so the clauses may break it: " + listed(task.unobeyed()));
    onInference();
    if (target.closedWorld() && train.tp() + train.fn() > 0) {
      notes.add(world());
    }
    noteIf(
        problem.workers().wasLate(), "the time limit was reached; this is the best that was found");
    noteIf(
        language.symbols.isFull(),
        "the values that the background computed filled their memory, which ended the search");
    if (train.errors() > 0) {
      language.limitsMet.forEach(limit -> notes.add("a limit was met: " + limit));
    }
    noteIf(
        train.fn() > 0 && !barred.isEmpty(),
        "not used, since they are defined by this target: "
            + listed(barred)
            + "; learn it alone with --target");
  }

  private String world() {
    if (!problem.settings().uses(Setting.CLOSED_WORLD)) {
      return "no negative example was given, so a short program that proves little else was sought";
    }
    return target.negativeWeight() > 1
        ? "the negatives are a sample of the closed world, one in "
            + Math.round(target.negativeWeight())
        : "no negative example was given, so every other well-typed goal was taken to be false";
  }

  private void onInference() {
    List<String> inferred =
        language.usages.stream()
            .filter(
                usage ->
                    usage.relation instanceof IntensionalRelation
                        && !declared.body().contains(usage.mode))
            .map(usage -> usage.mode.text())
            .toList();
    noteIf(
        !inferred.isEmpty(),
        "inferred modes:  "
            + listed(inferred.stream().limit(MOST_MODES_SHOWN).toList())
            + (inferred.size() > MOST_MODES_SHOWN ? ", ..." : ""));
  }

  /** Notes whether a smaller program could fit, and which other one does. */
  void onTrust(Hypothesis program, Confusion train, Optional<Synthesis.Result> synthesis) {
    if (problem.settings().uses(Setting.DATALOG)
        && program.clauses().stream().anyMatch(clause -> clause.unconstrained().isPresent())) {
      notes.add(
          "a clause leaves a variable of its head free, which the bias forbids; no program was found without");
    }
    synthesis.ifPresentOrElse(
        result -> onSearch(program, result), () -> onGainAlone(program, train));
  }

  private void onGainAlone(Hypothesis program, Confusion train) {
    noteIf(
        train.errors() == 0 && !program.clauses().isEmpty(),
        "found by gain, so a smaller program may exist");
    if (train.errors() > 0
        && language.recursion.isPresent()
        && language.head.arity() <= TargetLearner.FEW_PLACES) {
      notes.add(
          problem.termination().isPossible()
              ? "gain finds recursion only if the positive examples include the smaller cases"
              : "recursion was ruled out, since the head's types have no order in which it could end");
    }
  }

  private void onSearch(Hypothesis program, Synthesis.Result result) {
    boolean negation = problem.settings().uses(Setting.NEGATION);
    String bias =
        " (with at most %d clauses of %d variables%s%s)"
            .formatted(
                result.maxClauses(),
                result.maxVariables(),
                negation ? ", no negation" : "",
                result.lacksConstants() ? ", few constants" : "");
    if (result.found().isEmpty()) {
      notes.add(
          (result.searchedSize() == Integer.MAX_VALUE
                  ? "no program fits every example"
                  : "no program of up to %d literals fits every example"
                      .formatted(result.searchedSize()))
              + bias
              + (result.searchedSize() == Integer.MAX_VALUE
                  ? ""
                  : "; more --effort searches further"));
      return;
    }
    Synthesis.Found found = result.found().get();
    if (found.smallestSize() < program.size()) {
      notes.add(
          "a smaller program fits the examples too, but proves more goals besides them, drops a value or does not always end");
    } else if (result.searchedSize() >= program.size() - 1) {
      notes.add("no smaller program fits the examples" + bias);
    } else {
      notes.add(
          "this has %d literals, and the search ruled out only programs of up to %d%s"
              .formatted(program.size(), result.searchedSize(), bias));
    }
    found.rival().ifPresent(this::onRival);
  }

  private void onRival(Synthesis.Rival rival) {
    String clauses =
        rival.program().terms(language).stream()
            .map(clause -> new Rule(clause, 0, 0, List.of()).text())
            .collect(Collectors.joining(" "));
    notes.add(
        "the examples are too few to tell this from a rival: %s To part them, label %s, which only %s proves"
            .formatted(
                clauses,
                Notation.STANDARD.print(rival.goal()),
                rival.provedByBest() ? "the result" : "the rival"));
  }

  private void noteIf(boolean condition, String note) {
    if (condition) {
      notes.add(note);
    }
  }

  private static String listed(Collection<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(", "));
  }
}
