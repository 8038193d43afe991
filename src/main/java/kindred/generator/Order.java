package kindred.generator;

import java.util.Optional;

/**
 * What kind of scenario is wanted.
 *
 * @param family the target's
 * @param type C (composing two sources), A (other speeds, ranges and damage), N (fewer obstacles),
 *     V (another vocabulary) or D (a source of another family)
 * @param size the target's rows and columns, or 0 to leave that to the seed
 * @param entities the things on the target's board, or 0 for the usual number
 * @param isHard whether the target's decoys punish trial and error
 * @param convention how every game is written; without one, each is written differently
 */
public record Order(
    Family family,
    char type,
    int size,
    int entities,
    boolean isHard,
    Optional<Convention> convention) {
  /** The letters of the transfer types. */
  public static final String TYPES = "CANVD";
}
