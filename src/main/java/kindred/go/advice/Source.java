package kindred.go.advice;

import kindred.go.sgf.GameRecord;

/**
 * All that a library keeps of a game that it learned from.
 *
 * @param title its players, event and date
 * @param fingerprint a hash by which the game is known again
 */
public record Source(String title, long fingerprint) {
  /** Returns what is kept of a game. */
  public static Source of(GameRecord game) {
    return new Source(game.title(), game.fingerprint());
  }
}
