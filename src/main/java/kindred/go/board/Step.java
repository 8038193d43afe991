package kindred.go.board;

/** One change to a game. */
public sealed interface Step {
  /** A stone that is played, or a pass. */
  record Move(Colour player, int point) implements Step {}

  /** A stone that is added or removed outside play. */
  record Setup(Colour colour, int point) implements Step {}

  /** A statement of who plays next. */
  record Turn(Colour player) implements Step {}
}
