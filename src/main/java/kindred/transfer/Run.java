package kindred.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kindred.io.Position;
import kindred.learner.Belief;
import kindred.learner.Strategy;
import kindred.learner.Trial;

/**
 * One target, learned without and with transfer. Names are the real ones.
 *
 * @param analogies how each source maps onto the target
 * @param repairs each change that play brought about in those mappings
 * @param transferred what the learner was given in the transfer condition
 * @param refuted those of the transferred beliefs that play made it withdraw
 * @param hinted whether a user's theory names a symbol of one of the games
 * @param usedClauses the clauses of a user's theories that took part
 */
public record Run(
    Settings settings,
    List<LearnedGame> sources,
    List<Analogy> analogies,
    List<String> repairs,
    List<Belief> transferred,
    List<Belief> refuted,
    LearnedGame without,
    LearnedGame with,
    boolean hinted,
    List<Position> usedClauses) {

  /** Returns the strategy as it reached the target. */
  Strategy transferredStrategy() {
    return Strategy.of(transferred);
  }

  /** Returns the trials with transfer that count: those up to the first win. */
  List<Trial> trialsWith() {
    return Curves.untilFirstWin(with.trials());
  }

  /** Returns the area between the two learning curves, in percent of their bounding box. */
  public double regret() {
    return Curves.regret(Curves.scores(without.trials()), Curves.scores(trialsWith()));
  }

  /** Names each stage of transfer that fell short, in the order of the stages. */
  List<String> shortfalls() {
    List<String> shortfalls = new ArrayList<>();
    sources.stream()
        .filter(source -> !source.isMastered())
        .forEach(source -> shortfalls.add("source not mastered: " + source.game().name()));
    analogies.forEach(analogy -> shortfalls.addAll(analogy.losses()));
    if (transferredStrategy().tops().isEmpty()) {
      shortfalls.add("no strategy reached the target");
    }
    List<Trial> trials = trialsWith();
    for (int i = 0; i < trials.size(); i++) {
      for (Trial.Setback setback : trials.get(i).setbacks()) {
        shortfalls.add(describe(setback, i + 1));
      }
    }
    if (without.trials().get(0).isWin() && trials.get(0).isWin()) {
      shortfalls.add("no room to gain: the first trial was won without transfer too");
    } else if (shortfalls.isEmpty() && !trials.get(0).isWin()) {
      shortfalls.add("step failed: every transferred step was done, but they did not win trial 1");
    }
    return shortfalls.stream().distinct().toList();
  }

  private static String describe(Trial.Setback setback, int trial) {
    return String.format(
        Locale.ROOT,
        "step failed: %s, at move %d of trial %d: %s",
        Phrasing.of(setback.task()),
        setback.move(),
        trial,
        setback.reason());
  }
}
