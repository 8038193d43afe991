package kindred.transfer;

import java.util.function.Consumer;

/**
 * How worlds are learned.
 *
 * @param seed decides every random choice
 * @param trials the most trials of a target, in each condition
 * @param sourceTrials the most trials in which to master a source
 * @param maxMoves the most moves in a trial
 * @param explain hears each decision with its reason, a line at a time
 */
public record TransferSettings(
    long seed, int trials, int sourceTrials, int maxMoves, Consumer<String> explain) {
  /** The paper's limit on trials. */
  public static final int TRIALS = 10;

  /** The default limit on the moves of a trial. */
  public static final int MAX_MOVES = 100_000;

  /** Returns the paper's settings, with a seed and no explanations. */
  public static TransferSettings of(long seed) {
    return new TransferSettings(seed, TRIALS, TRIALS, MAX_MOVES, line -> {});
  }
}
