package kindred.go.sgf;

/** What makes one game unreadable, and where in its text. */
final class Fault extends RuntimeException {
  private final int offset;

  Fault(int offset, String reason) {
    super(reason, null, false, false);
    this.offset = offset;
  }

  int offset() {
    return offset;
  }
}
