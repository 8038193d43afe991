package kindred.gdl;

import kindred.io.Position;

/** Something wrong with a game, and where. */
public record Finding(Position position, String message) {
  @Override
  public String toString() {
    return position + ": " + message;
  }
}
