package kindred.prolog.engine;

import kindred.prolog.heap.Cell;

/**
 * A compiled clause. A call's arguments are the first slots of its frame, so a variable that is an
 * argument of the head costs nothing.
 */
public final class Code {
  final int frameSize;
  final Instruction body;
  private final int[] places;
  private final Cell[] patterns;

  /** Takes the arguments of the head that must be matched, by their places and patterns. */
  public Code(int frameSize, int[] places, Cell[] patterns, Instruction body) {
    this.frameSize = frameSize;
    this.places = places;
    this.patterns = patterns;
    this.body = body;
  }

  /**
   * Unifies the head, and passes the tests that open the body. Returns the instruction after them,
   * or {@link Instruction#FAIL}.
   */
  Instruction enter(Machine machine, Cell[] slots) {
    for (int i = 0; i < places.length; i++) {
      if (!machine.match(patterns[i], slots[places[i]], slots)) {
        return Instruction.FAIL;
      }
    }
    Instruction at = body;
    while (at instanceof InlineGoal test
        && test.otherwise == Instruction.FAIL
        && !machine.hasWoken()) {
      if (!test.holds(machine, slots)) {
        return Instruction.FAIL;
      }
      at = test.next;
    }
    return at;
  }
}
