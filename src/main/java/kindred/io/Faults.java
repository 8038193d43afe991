package kindred.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Plain words for what went wrong. */
public final class Faults {
  private Faults() {}

  /** Returns the one message that a user is shown for a failure. */
  public static String describe(Throwable failure) {
    if (failure instanceof InputException) {
      return String.valueOf(failure.getMessage());
    }
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; allow more with KINDRED_JAVA_OPTS=-Xmx8g";
    }
    if (failure instanceof StackOverflowError) {
      return "out of stack: a term or a recursion is too deep";
    }
    if (failure instanceof InvalidPathException name) {
      return describe(name);
    }
    if (failure instanceof IOException io) {
      return describe(io);
    }
    Throwable cause = failure.getCause(); // Another thread's failure arrives wrapped.
    return cause != null
        ? describe(cause)
        : "internal error: " + failure + " (--debug shows where)";
  }

  private static String describe(InvalidPathException e) {
    return e.getReason().contains("unmappable")
        ? "the name '%s' needs a locale with UTF-8; set LC_ALL=C.UTF-8".formatted(e.getInput())
        : "'%s' is not a file name: %s".formatted(e.getInput().replace("\0", "\\0"), e.getReason());
  }

  private static String describe(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException clash) {
      return clash.getFile() + " is a file, not a folder";
    }
    String reason = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
    return Objects.requireNonNullElse(reason, "input or output failed");
  }
}
