package kindred.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds files on disk or, for a path under {@code kb/} that does not exist, among the bundled ones.
 * Hidden files, and what editors and file managers leave behind, are passed over.
 */
public final class Folders {
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)\\.[^.].*|__MACOSX|@eaDir|thumbs\\.db|desktop\\.ini|Icon\r|~\\$.*|.*~|#.*#"
              + "|.*[:\\uF03A]Zone\\.Identifier");

  private Folders() {}

  /** Tells whether a path is a folder, on disk or bundled. */
  public static boolean isFolder(Path path) {
    return Files.isDirectory(path) || Bundled.isFolder(path);
  }

  /** Tells whether a path is a file or a pipe, on disk or bundled. */
  public static boolean isFile(Path path) {
    return Files.exists(path) ? !Files.isDirectory(path) : Bundled.isFile(path);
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
      throw new InputException(
          Position.of(folder), isFile(folder) ? "this is not a folder" : "no such folder");
    }
    return Bundled.under(folder).stream()
        .map(name -> folder.normalize().relativize(Path.of(name)))
        .filter(relative -> relative.getNameCount() <= levels)
        .map(folder::resolve)
        .toList();
  }

  /**
   * Returns the file that a name in another file means. It is relative to that file, may have
   * backslashes, and is found as by {@link #spelledAnyhow}.
   */
  public static Path beside(Path file, String name, Position named) {
    try {
      return spelledAnyhow(file.resolveSibling(name.replace('\\', '/')));
    } catch (InvalidPathException e) {
      throw new InputException(named, Faults.describe(e), e);
    }
  }

  /**
   * Returns a path or, if it is missing, one that differs only in letter case or in how accents are
   * encoded. On Windows and macOS, where the path may have been written, the two are the same.
   */
  public static Path spelledAnyhow(Path path) {
    if (path.getFileName() == null || isFile(path) || isFolder(path)) {
      return path;
    }
    Path folder = path.getParent() == null ? Path.of("") : spelledAnyhow(path.getParent());
    if (!Files.isDirectory(folder)) {
      return path;
    }
    try (Stream<Path> siblings = Files.list(folder)) {
      String wanted = folded(path);
      List<Path> alike = siblings.filter(other -> folded(other).equals(wanted)).toList();
      return alike.size() == 1 ? alike.get(0) : path;
    } catch (IOException | UncheckedIOException unlisted) {
      return path;
    }
  }

  private static String folded(Path path) {
    return Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT);
  }

  /** Tells whether any part of a relative path is hidden, or was left behind by a program. */
  static boolean isLitter(String path) {
    return Stream.of(path.split("[/\\\\]")).anyMatch(LITTER.asMatchPredicate());
  }

  static List<Path> onDisk(Path folder, int levels) {
    return walk(folder, levels, Set.of()).sorted().toList();
  }

  /** Lists a folder, unless a link has led back to it from inside. */
  private static Stream<Path> walk(Path folder, int levels, Set<Path> above) {
    Set<Path> entered = new HashSet<>(above);
    List<Path> entries;
    try (Stream<Path> listed = Files.list(folder)) {
      entries = entered.add(folder.toRealPath()) ? listed.toList() : List.of();
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          Position.of(folder), "cannot list this folder: " + Faults.describe(e), e);
    }
    return entries.stream()
        .filter(entry -> !isLitter(String.valueOf(entry.getFileName())))
        .flatMap(
            entry ->
                levels > 1 && Files.isDirectory(entry)
                    ? walk(entry, levels - 1, entered)
                    : Stream.of(entry).filter(Files::isRegularFile));
  }
}
