package kindred.io;

/** Input that cannot be used. Its message is written for the user, and needs no stack trace. */
public class InputException extends RuntimeException {
  private static final int LONGEST_REASON = 600;

  /** Reports a fault that belongs to no file, such as a bad option. */
  public InputException(String reason) {
    super(reason);
  }

  /** Reports a fault at a place in a file. */
  public InputException(Position position, String reason) {
    super(position + ": " + brief(reason));
  }

  /** Reports a fault at a place in a file, keeping the exception that revealed it. */
  public InputException(Position position, String reason, Throwable cause) {
    super(position + ": " + brief(reason), cause);
  }

  /** Leaves out the middle of a reason that quotes a great deal of the input. */
  private static String brief(String reason) {
    int half = LONGEST_REASON / 2;
    return reason.length() <= LONGEST_REASON
        ? reason
        : reason.substring(0, half) + " ... " + reason.substring(reason.length() - half);
  }
}
