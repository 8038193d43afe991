package kindred.opponent;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import kindred.gdl.Game;
import kindred.io.Bytes;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;

/** Finds traces in folders, unpacks them, and tells their formats apart by their content. */
final class TraceFiles {
  private static final Pattern NOT_A_TRACE =
      Pattern.compile(
          "(?i)[._].*|(readme|license|index|thumbs|desktop)(\\..*)?|.*(~|\\.(md|pl|kif|gdl|html|png|model))");
  private static final int DEEPEST = 8;

  private TraceFiles() {}

  /** Returns the trace files in each folder under a root, in the order of their names. */
  static SortedMap<Path, List<Path>> byFolder(Path root) {
    SortedMap<Path, List<Path>> folders =
        Folders.files(root, DEEPEST).stream()
            .filter(file -> isTrace(root.relativize(file)))
            .collect(
                Collectors.groupingBy(
                    file -> root.relativize(file.resolveSibling("")),
                    TreeMap::new,
                    Collectors.toList()));
    if (folders.isEmpty()) {
      throw new InputException(
          Position.of(root), "expected a subfolder of traces for each strategy");
    }
    return folders;
  }

  private static boolean isTrace(Path relative) {
    return relative.getNameCount() > 1
        && IntStream.range(0, relative.getNameCount())
            .noneMatch(i -> relative.getName(i).toString().matches("\\..*|__MACOSX"))
        && !NOT_A_TRACE.matcher(String.valueOf(relative.getFileName())).matches();
  }

  static Trace read(Path file, Optional<Game> game) {
    return read(Text.decode(file.toString(), unpacked(Bytes.readOrBundled(file), file)), game);
  }

  static Trace read(Text text, Optional<Game> game) {
    String start = text.content().stripLeading();
    if (start.startsWith("<")) {
      return start.contains("<gametrace") ? DarmokReader.read(text) : engine(text);
    }
    if (start.startsWith("{")
        || start.startsWith("[")
        || text.name().matches("(?i).*\\.(nd)?jsonl?")) {
      return JsonLog.read(text);
    }
    if (game.isEmpty() && (start.startsWith("; kindred match log") || start.startsWith("("))) {
      throw new InputException(
          Position.of(text.name()), "a match log needs its game: add --game FILE");
    }
    return game.map(rules -> MatchReader.read(text, rules)).orElseGet(() -> CsvLog.read(text));
  }

  private static Trace engine(Text text) {
    if (!text.content().contains("<rts.Trace")) {
      throw new InputException(
          Position.of(text.name()), "this XML is a trace of neither Darmok 2 nor microRTS");
    }
    return MicroRtsReader.readXml(text);
  }

  private static byte[] unpacked(byte[] bytes, Path file) {
    boolean gzip = bytes.length > 2 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b;
    boolean zip =
        bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] < ' ' && bytes[3] < ' ';
    if (!gzip && !zip) {
      return bytes;
    }
    try (InputStream in =
        gzip ? new GZIPInputStream(new ByteArrayInputStream(bytes)) : firstEntry(bytes)) {
      byte[] content = in.readNBytes(Text.MAX_BYTES + 1);
      if (content.length > Text.MAX_BYTES) {
        throw new InputException(Position.of(file), "unpacks to more than the limit of 256 MiB");
      }
      return content;
    } catch (IOException e) {
      throw new InputException(Position.of(file), "cannot unpack: " + e.getMessage(), e);
    }
  }

  private static InputStream firstEntry(byte[] bytes) throws IOException {
    ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(bytes), StandardCharsets.ISO_8859_1);
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (!entry.isDirectory() && !entry.getName().matches("__MACOSX/.*|(.*/)?\\.DS_Store")) {
        return zip;
      }
    }
    throw new IOException("the archive holds no file");
  }
}
