package kindred.gdl;

import kindred.io.InputException;
import kindred.io.Position;

/** A game whose rules have no meaning in GDL. */
final class InvalidGameException extends InputException {
  final transient Finding finding;

  InvalidGameException(Position position, String reason) {
    super(position, reason);
    finding = new Finding(position, reason);
  }
}
