package kindred.transfer;

import java.util.function.Consumer;

/**
 * How games are learned.
 *
 * @param seed decides every random choice
 * @param trials the most trials of a target, in each condition
 * @param sourceTrials the most trials in which to master a source
 * @param explain hears each decision with its reason, a line at a time
 */
public record Settings(long seed, int trials, int sourceTrials, Consumer<String> explain) {
  /** The paper's limit on trials. */
  public static final int TRIALS = 10;

  /** Returns the paper's settings, with a seed and no explanations. */
  public static Settings of(long seed) {
    return new Settings(seed, TRIALS, TRIALS, line -> {});
  }
}
