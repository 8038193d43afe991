package kindred.induction.synthesis;

import java.util.Optional;
import java.util.stream.IntStream;
import kindred.induction.coverage.Hypothesis;
import kindred.induction.coverage.Interpreter.Event;
import kindred.induction.coverage.Interpreter.Instance;
import kindred.induction.language.HypothesisLanguage;
import kindred.term.Term;

/** Looks for a goal that two programs disagree on, though both fit the examples. */
final class DistinguishingGoals {
  private static final int MOST_ANSWERS_COMPARED = 20;

  private final Tester tester;
  private final HypothesisLanguage language;

  DistinguishingGoals(Tester tester, HypothesisLanguage language) {
    this.tester = tester;
    this.language = language;
  }

  /** Returns the cheapest runner-up that some goal tells from the best solution. */
  Optional<Synthesis.Rival> of(Solutions solutions) {
    Hypothesis best = solutions.best().orElseThrow().program();
    return solutions.runnersUp().stream()
        .flatMap(other -> parting(best, other.program()).stream())
        .findFirst();
  }

  private Optional<Synthesis.Rival> parting(Hypothesis best, Hypothesis other) {
    for (TestGoal call : tester.unlabelled()) {
      for (boolean provedByBest : new boolean[] {true, false}) {
        Hypothesis doubter = provedByBest ? other : best;
        for (Instance answer :
            ValuePools.spread(
                tester.answers(provedByBest ? best : other, call), MOST_ANSWERS_COMPARED)) {
          int[] goal = answer.answer().values();
          if (!tester.isLabelled(goal) && fails(doubter, goal)) {
            Term term =
                language.head.fill(IntStream.of(goal).mapToObj(language.symbols::term).toList());
            return Optional.of(new Synthesis.Rival(other, term, provedByBest));
          }
        }
      }
    }
    return Optional.empty();
  }

  private boolean fails(Hypothesis program, int[] goal) {
    return tester.answers(program, tester.trial(goal)).isEmpty()
        && !tester.met(Event.EXHAUSTION)
        && !tester.met(Event.DIVERGENCE);
  }
}
