package kindred.io;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** The knowledge and theories in the jar. Those under {@code kb/} stand in for missing files. */
public final class Bundled {
  private static final String KB = "kb";

  /**
   * The names under each root. Listing them reads the whole jar's index, so it waits for a need.
   */
  private static final Map<String, List<String>> NAMES = new ConcurrentHashMap<>();

  private Bundled() {}

  /** Returns the names of the bundled files at or under a path: all of them for the empty path. */
  public static List<String> under(Path path) {
    String start = name(path);
    return Stream.of(KB, "prolog")
        .filter(root -> start.isEmpty() || isWithin(start, root))
        .flatMap(root -> names(root).stream())
        .filter(name -> start.isEmpty() || isWithin(name, start))
        .toList();
  }

  private static boolean isWithin(String name, String folder) {
    return name.equals(folder) || name.startsWith(folder + "/");
  }

  /** Tells whether a path that is not on disk names a bundled file under {@code kb/}. */
  public static boolean isFile(Path path) {
    return isPresent(path) && names(KB).contains(name(path));
  }

  static boolean isFolder(Path path) {
    return isPresent(path) && !isFile(path) && !under(path).isEmpty();
  }

  /** Returns what to add to a complaint about a missing path: under kb/, the nearest name. */
  static String hint(Path path) {
    return standsIn(path) && !isFile(path)
        ? "; did you mean " + Spelling.nearest(name(path), names(KB)).orElseThrow() + "?"
        : "";
  }

  private static boolean standsIn(Path path) {
    return path.normalize().startsWith(KB) && !Files.exists(path);
  }

  private static boolean isPresent(Path path) {
    return standsIn(path) && Bundled.class.getResource("/" + name(path)) != null;
  }

  static String name(Path path) {
    return path.normalize().toString().replace('\\', '/');
  }

  private static List<String> names(String root) {
    return NAMES.computeIfAbsent(root, unused -> index(root).sorted().toList());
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
