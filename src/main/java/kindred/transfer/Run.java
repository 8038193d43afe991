package kindred.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kindred.io.Position;
import kindred.learner.Belief;
import kindred.learner.Trial;
import kindred.learner.strategy.Strategy;
import kindred.report.Numbers;
import kindred.transfer.mapping.Analogy;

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
    TransferSettings settings,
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
  public Strategy transferredStrategy() {
    return Belief.strategy(transferred);
  }

  /** Returns the trials with transfer that count: those up to the first win. */
  public List<Trial> trialsWith() {
    return Curves.untilFirstWin(with.trials());
  }

  /** Returns the area between the two learning curves, in percent of their bounding box. */
  public double regret() {
    return Curves.regret(Curves.scores(without.trials()), Curves.scores(trialsWith()));
  }

  /** Returns how many fewer surprises there were with transfer, up to the first win. */
  public int surprisesSaved() {
    return without.trials().stream().mapToInt(Trial::surprises).sum()
        - trialsWith().stream().mapToInt(Trial::surprises).sum();
  }

  /** Returns the sources, and the target as it was learned in each condition. */
  public List<LearnedGame> played() {
    return Stream.concat(sources.stream(), Stream.of(without, with)).toList();
  }

  /** Names each stage of transfer that fell short, in the order of the stages. */
  public List<String> shortfalls() {
    List<String> shortfalls = new ArrayList<>();
    sources.stream()
        .filter(source -> !source.isMastered())
        .forEach(source -> shortfalls.add("source not mastered: " + source.name()));
    analogies.forEach(analogy -> shortfalls.addAll(analogy.losses()));
    if (transferredStrategy().methods().isEmpty()) {
      shortfalls.add("no strategy reached the target");
    }
    List<Trial> trials = trialsWith();
    if (!refuted.isEmpty() && !trials.get(0).isWin()) {
      shortfalls.add(
          "clause refuted: play disproved "
              + Numbers.counted(refuted.size(), "transferred clause"));
    }
    if (without.trials().get(0).isWin() && trials.get(0).isWin() && surprisesSaved() <= 0) {
      shortfalls.add("no room to gain: the first trial was won without transfer too");
    } else if (shortfalls.isEmpty() && !trials.get(0).isWin()) {
      shortfalls.add("model incomplete: what was transferred did not suffice to win trial 1");
    }
    return shortfalls.stream().distinct().toList();
  }
}
