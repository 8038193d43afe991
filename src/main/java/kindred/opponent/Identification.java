package kindred.opponent;

import java.util.Map;

/**
 * Which strategy a trace shows.
 *
 * @param strategy the name of the best one, or {@link #UNKNOWN} if even that fits badly
 * @param nearest the name of the best one in any case
 * @param confidence the chance that the nearest is right, given that one of those known is
 * @param steps how many steps were seen
 * @param scores each strategy's score, the best first
 */
public record Identification(
    String strategy, String nearest, double confidence, int steps, Map<String, Double> scores) {
  /** The name for a strategy that was never seen. */
  public static final String UNKNOWN = "unknown";
}
