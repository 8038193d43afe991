package kindred.io;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** The knowledge and theories in the jar. Those under {@code kb/} stand in for missing files. */
public final class Bundled {
  private static final List<String> NAMES =
      Stream.of("kb", "prolog").flatMap(Bundled::index).sorted().toList();

  private Bundled() {}

  /** Returns the names of the bundled files at or under a path: all of them for the empty path. */
  public static List<String> under(Path path) {
    String start = name(path);
    return NAMES.stream()
        .filter(name -> start.isEmpty() || name.equals(start) || name.startsWith(start + "/"))
        .toList();
  }

  /** Tells whether a path that is not on disk names a bundled file under {@code kb/}. */
  public static boolean isFile(Path path) {
    return standsIn(path) && NAMES.contains(name(path));
  }

  static boolean isFolder(Path path) {
    return standsIn(path) && !isFile(path) && !under(path).isEmpty();
  }

  /** Returns what to add to a complaint about a missing path: under kb/, the nearest name. */
  static String hint(Path path) {
    return standsIn(path) && !isFile(path)
        ? "; did you mean " + Spelling.nearest(name(path), NAMES).orElseThrow() + "?"
        : "";
  }

  private static boolean standsIn(Path path) {
    return path.normalize().startsWith("kb") && !Files.exists(path);
  }

  static String name(Path path) {
    return path.normalize().toString().replace('\\', '/');
  }

  private static Stream<String> index(String root) {
    URL url = Objects.requireNonNull(Bundled.class.getResource("/" + root), root);
    try {
      if (url.openConnection() instanceof JarURLConnection packed) {
        return packed.getJarFile().stream()
            .map(ZipEntry::getName)
            .filter(name -> name.startsWith(root + "/") && !name.endsWith("/"));
      }
      Path folder = Path.of(url.toURI());
      return Folders.onDisk(folder, Integer.MAX_VALUE).stream()
          .map(file -> root + "/" + name(folder.relativize(file)));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot list the bundled files", e);
    }
  }
}
