package kindred.transfer;

import java.util.List;
import kindred.learner.Trial;
import kindred.term.SExpressions;

/**
 * A run as plain data: what {@code --json} prints and an experiment stores.
 *
 * @param type the scenario's transfer type; empty outside an experiment
 * @param mapping pairs of a source's symbol and the target's
 * @param shortfalls each stage of transfer that fell short
 * @param accuracy how the mapping compares with the true one; all zero if that is not known
 */
public record RunRecord(
    String scenario,
    String type,
    String family,
    long seed,
    List<Source> sources,
    List<Play> without,
    List<Play> with,
    double regret,
    List<List<String>> mapping,
    List<String> strategy,
    List<String> repairs,
    List<String> shortfalls,
    Accuracy accuracy,
    boolean hinted) {

  /** A trial's score and moves. */
  public record Play(int score, List<String> moves) {
    static List<Play> of(List<Trial> trials) {
      return trials.stream()
          .map(t -> new Play(t.score(), t.moves().stream().map(SExpressions::gdl).toList()))
          .toList();
    }
  }

  /** A learned game: whether it was mastered, in which trials, and by which methods. */
  public record Source(String game, boolean mastered, List<Play> trials, List<String> strategy) {
    /** Records a learned game. */
    public static Source of(LearnedGame learned) {
      return new Source(
          learned.game().name(),
          learned.isMastered(),
          Play.of(learned.trials()),
          learned.strategy().methods().stream().map(Phrasing::of).toList());
    }
  }

  /** Records a run outside any experiment. */
  public static RunRecord of(String name, Run run) {
    return of(name, "", "", run, Accuracy.NONE);
  }

  static RunRecord of(Scenario scenario, Run run, Accuracy accuracy) {
    return of(scenario.name(), scenario.type(), scenario.family(), run, accuracy);
  }

  private static RunRecord of(
      String scenario, String type, String family, Run run, Accuracy accuracy) {
    return new RunRecord(
        scenario,
        type,
        family,
        run.settings().seed(),
        run.sources().stream().map(Source::of).toList(),
        Play.of(run.without().trials()),
        Play.of(run.trialsWith()),
        run.regret(),
        run.analogies().stream()
            .flatMap(analogy -> analogy.pairs().stream())
            .map(pair -> List.of(pair.source(), pair.target()))
            .distinct()
            .toList(),
        run.transferredStrategy().methods().stream().map(Phrasing::of).toList(),
        run.repairs(),
        run.shortfalls(),
        accuracy,
        run.hinted());
  }

  /** Returns the number of the first winning trial, or 0 if there is none. */
  static int firstWin(List<Play> trials) {
    int losses = (int) trials.stream().takeWhile(play -> play.score() < Trial.WIN).count();
    return losses == trials.size() ? 0 : losses + 1;
  }

  /** Returns the moves played up to the first win, or in all if there was none. */
  static int moves(List<Play> trials) {
    return trials.stream().mapToInt(play -> play.moves().size()).sum();
  }
}
