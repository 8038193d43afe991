package kindred.transfer.experiment;

import java.util.List;
import java.util.function.ToDoubleFunction;
import kindred.experiment.Estimate;
import kindred.transfer.report.RunRecord;

/** A number that each run has, and that an experiment takes the mean of. */
enum Measure {
  MASTERED(
      "mastered",
      "sourcesMastered",
      run -> percent(run.sources().stream().allMatch(RunRecord.Source::mastered))),
  WON_WITHOUT("won", "winsWithout", run -> percent(RunRecord.firstWin(run.without()) > 0)),
  WON_WITH("won +", "winsWith", run -> percent(RunRecord.firstWin(run.with()) > 0)),
  FIRST_WITHOUT(
      "first", "firstTrialWinsWithout", run -> percent(RunRecord.firstWin(run.without()) == 1)),
  FIRST_WITH("first +", "firstTrialWinsWith", run -> percent(RunRecord.firstWin(run.with()) == 1)),
  MOVES_WITHOUT("moves", "movesWithout", run -> RunRecord.moves(run.without())),
  MOVES_WITH("moves +", "movesWith", run -> RunRecord.moves(run.with())),
  SURPRISES_WITHOUT("surprises", "surprisesWithout", run -> surprises(run.without())),
  SURPRISES_WITH("surprises +", "surprisesWith", run -> surprises(run.with())),
  REGRET("regret", "regret", RunRecord::regret);

  final String heading;

  /** The name in JSON. */
  final String field;

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final ToDoubleFunction<RunRecord> value;

  Measure(String heading, String field, ToDoubleFunction<RunRecord> value) {
    this.heading = heading;
    this.field = field;
    this.value = value;
  }

  Estimate over(List<RunRecord> runs) {
    Estimate estimate =
        Estimate.of(runs.stream().map(value::applyAsDouble).filter(each -> !each.isNaN()).toList());
    return compareTo(MOVES_WITHOUT) < 0 ? asPercentage(estimate) : estimate;
  }

  /** Returns the mean of this measure less another, run by run. */
  Estimate less(Measure other, List<RunRecord> runs) {
    return Estimate.of(
        runs.stream()
            .map(run -> value.applyAsDouble(run) - other.value.applyAsDouble(run))
            .filter(each -> !each.isNaN())
            .toList());
  }

  /** Keeps the interval of a percentage between 0 and 100. */
  static Estimate asPercentage(Estimate of) {
    return new Estimate(of.count(), of.mean(), Math.max(0, of.low()), Math.min(100, of.high()));
  }

  /** Runs that were stored without their surprises have no number. */
  private static double surprises(List<RunRecord.Play> trials) {
    return trials.stream()
        .mapToDouble(play -> play.surprises() == null ? Double.NaN : play.surprises())
        .sum();
  }

  private static double percent(boolean happened) {
    return happened ? 100 : 0;
  }
}
