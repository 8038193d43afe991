package kindred.io;

/** Input that cannot be used. Its message is written for the user, and needs no stack trace. */
public class InputException extends RuntimeException {
  /** Reports a fault that belongs to no file, such as a bad option. */
  public InputException(String reason) {
    super(reason);
  }

  /** Reports a fault at a place in a file. */
  public InputException(Position position, String reason) {
    super(position + ": " + reason);
  }

  /** Reports a fault at a place in a file, keeping the exception that revealed it. */
  public InputException(Position position, String reason, Throwable cause) {
    super(position + ": " + reason, cause);
  }
}
