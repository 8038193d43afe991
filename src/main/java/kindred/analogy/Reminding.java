package kindred.analogy;

/**
 * A stored case that a probe brought to mind.
 *
 * @param match the comparison, with the stored case as base and the probe as target
 * @param overlap the dot product of their content vectors, from 0 to 1
 */
public record Reminding(Match match, double overlap) {
  /** Returns the stored case. */
  public Case stored() {
    return match.base();
  }
}
