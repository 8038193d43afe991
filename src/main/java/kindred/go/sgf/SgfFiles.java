package kindred.go.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kindred.io.Bytes;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;

/** Finds the games in files, folders and zip archives. */
public final class SgfFiles {
  private static final long MAX_UNPACKED = 1L << 30;
  private static final Pattern RECORD = Pattern.compile("(?is).*\\.(sgf|sgfs|mgt)");
  private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.zip");

  /** What macOS leaves beside a file in archives and on foreign disks. */
  private static final Pattern RESOURCE_FORK = Pattern.compile("(?s)(.*[/\\\\])?\\._[^/\\\\]*");

  private final List<GameRecord> games = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  private SgfFiles() {}

  /**
   * Returns the games under some paths, in order of name. Bad games are skipped with a warning, and
   * an {@link InputException} is thrown only if a path cannot be read or no game is left.
   */
  public static List<GameRecord> read(List<Path> paths, Consumer<String> warn) {
    SgfFiles found = new SgfFiles();
    paths.forEach(found::add);
    if (found.games.isEmpty()) {
      int others = found.faults.size() - 1;
      throw new InputException(
          found.faults.get(0) + (others > 0 ? " (and " + others + " more faults)" : ""));
    }
    found.faults.forEach(fault -> warn.accept(fault + "; skipped"));
    return List.copyOf(found.games);
  }

  private void add(Path path) {
    int before = games.size() + faults.size();
    if (Folders.isFolder(path)) {
      filesUnder(path).forEach(this::addOrSkip);
    } else {
      addFile(path);
    }
    if (games.size() + faults.size() == before) {
      faults.add(path + ": no .sgf or .mgt file here");
    }
  }

  private static List<Path> filesUnder(Path folder) {
    return Folders.files(folder).stream()
        .filter(file -> is(RECORD, file.toString()) || is(ARCHIVE, file.toString()))
        .toList();
  }

  private static boolean is(Pattern kind, String name) {
    return kind.matcher(name).matches() && !RESOURCE_FORK.matcher(name).matches();
  }

  private void addOrSkip(Path file) {
    try {
      addFile(file);
    } catch (InputException e) {
      faults.add(String.valueOf(e.getMessage()));
    }
  }

  private void addFile(Path file) {
    if (is(ARCHIVE, file.toString()) && Files.exists(file)) {
      addArchive(file);
    } else {
      games.addAll(SgfReader.read(file.toString(), Bytes.readOrBundled(file), faults::add));
    }
  }

  private void addArchive(Path file) {
    // Latin-1 accepts any name that is not marked as UTF-8.
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      long unpacked = 0;
      for (ZipEntry entry : records(zip)) {
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(Text.MAX_BYTES + 1);
          unpacked += bytes.length;
          if (bytes.length > Text.MAX_BYTES || unpacked > MAX_UNPACKED) {
            throw new InputException(
                Position.of(file), "unpacks to more than 256 MiB a file or 1 GiB in all");
          }
          games.addAll(SgfReader.read(file + "/" + entry.getName(), bytes, faults::add));
        }
      }
    } catch (IOException e) {
      throw new InputException(Position.of(file), "not a readable zip: " + e.getMessage(), e);
    }
  }

  private static List<? extends ZipEntry> records(ZipFile zip) {
    return zip.stream()
        .filter(entry -> is(RECORD, entry.getName()))
        .sorted(Comparator.comparing(ZipEntry::getName))
        .toList();
  }
}
