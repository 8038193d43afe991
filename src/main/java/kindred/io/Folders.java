package kindred.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists a folder or, for a path under {@code kb/} that does not exist, the bundled one. */
public final class Folders {
  private Folders() {}

  /** Tells whether a path is a folder, on disk or bundled. */
  public static boolean isFolder(Path path) {
    return Files.isDirectory(path) || (!Files.exists(path) && Bundled.isFolder(path));
  }

  /** Returns all the files under a folder, in the order of their names. */
  public static List<Path> files(Path folder) {
    return files(folder, Integer.MAX_VALUE);
  }

  /** Returns the files at most some levels under a folder, in the order of their names. */
  public static List<Path> files(Path folder, int levels) {
    if (Files.isDirectory(folder)) {
      return onDisk(folder, levels);
    }
    if (!isFolder(folder)) {
      boolean file = Files.exists(folder) || Bundled.isFile(folder);
      throw new InputException(
          Position.of(folder), file ? "this is not a folder" : "no such folder");
    }
    return Bundled.under(folder).stream()
        .map(name -> folder.normalize().relativize(Path.of(name)))
        .filter(relative -> relative.getNameCount() <= levels)
        .map(folder::resolve)
        .toList();
  }

  static List<Path> onDisk(Path folder, int levels) {
    try (Stream<Path> walk = Files.walk(folder, levels, FileVisitOption.FOLLOW_LINKS)) {
      return walk.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw unlisted(folder, e);
    } catch (UncheckedIOException e) {
      throw unlisted(folder, new IOException(e.getMessage(), e));
    }
  }

  private static InputException unlisted(Path folder, IOException cause) {
    return new InputException(
        Position.of(folder), "cannot list this folder: " + Faults.describe(cause), cause);
  }
}
