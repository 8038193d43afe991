package kindred.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the bytes of a file, for formats that are binary or that name their own encoding. */
public final class Bytes {
  /** The size of the largest file that is read, before and after it is unpacked. */
  public static final int LIMIT = 256 << 20;

  private Bytes() {}

  /** Reads a file of at most {@link #LIMIT} bytes. */
  public static byte[] read(Path file) {
    if (Folders.isFolder(file)) {
      throw new InputException(Position.of(file), "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = Files.size(file) > LIMIT ? null : in.readNBytes(LIMIT + 1);
      if (bytes == null || bytes.length > LIMIT) {
        throw new InputException(Position.of(file), "larger than the limit of 256 MiB");
      }
      return bytes;
    } catch (IOException e) {
      throw new InputException(Position.of(file), Faults.describe(e) + Bundled.hint(file), e);
    }
  }

  /** Reads a file packed into the jar. */
  public static byte[] bundled(String name) {
    try (InputStream in = Bytes.class.getResourceAsStream("/" + name)) {
      if (in == null) {
        throw new InputException(Position.of(name), "no such bundled file");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new InputException(Position.of(name), Faults.describe(e), e);
    }
  }

  /** Reads a file or, for a path under {@code kb/} that does not exist, the bundled one. */
  public static byte[] readOrBundled(Path file) {
    return Bundled.isFile(file) ? bundled(Bundled.name(file)) : read(file);
  }
}
