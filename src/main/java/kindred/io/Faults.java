package kindred.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Plain words for the file system's exceptions. */
final class Faults {
  private Faults() {}

  static String describe(IOException e) {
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
