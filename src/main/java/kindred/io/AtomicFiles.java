package kindred.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Replaces a file with a text in UTF-8, creating its folder if need be. */
  public static void write(Path file, String content) {
    write(file, content.getBytes(UTF_8));
  }

  /** Replaces a file with some bytes, creating its folder if need be. */
  public static void write(Path file, byte[] content) {
    if (Files.isDirectory(file)) {
      throw new InputException(Position.of(file), "cannot write: this is a folder");
    }
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        Files.write(file, content); // A device or pipe must not be replaced.
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
      }
    } catch (IOException e) {
      throw new InputException(Position.of(file), "cannot write: " + Faults.describe(e), e);
    }
  }

  private static void replace(Path file, byte[] content) throws IOException {
    Path draft = file.resolveSibling(".kindred-" + UUID.randomUUID() + ".tmp");
    Path folder = draft.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try {
      Files.write(draft, content, CREATE_NEW, SYNC);
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
