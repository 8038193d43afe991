package kindred.transfer;

import java.util.List;
import java.util.function.ToDoubleFunction;
import kindred.experiment.Estimate;

/** A number that each run has, and that an experiment takes the mean of. */
enum Measure {
  MASTERED("mastered", run -> percent(run.sources().stream().allMatch(RunRecord.Source::mastered))),
  WON_WITHOUT("won", run -> percent(RunRecord.firstWin(run.without()) > 0)),
  WON_WITH("won +", run -> percent(RunRecord.firstWin(run.with()) > 0)),
  FIRST_WITHOUT("first", run -> percent(RunRecord.firstWin(run.without()) == 1)),
  FIRST_WITH("first +", run -> percent(RunRecord.firstWin(run.with()) == 1)),
  MOVES_WITHOUT("moves", run -> RunRecord.moves(run.without())),
  MOVES_WITH("moves +", run -> RunRecord.moves(run.with())),
  REGRET("regret", RunRecord::regret);

  final String heading;

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final ToDoubleFunction<RunRecord> value;

  Measure(String heading, ToDoubleFunction<RunRecord> value) {
    this.heading = heading;
    this.value = value;
  }

  Estimate over(List<RunRecord> runs) {
    return Estimate.of(runs.stream().map(value::applyAsDouble).toList());
  }

  private static double percent(boolean happened) {
    return happened ? 100 : 0;
  }
}
