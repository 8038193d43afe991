package kindred.opponent.traces;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kindred.gdl.Game;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;

/** Finds traces in folders, and tells their formats apart by their content. */
public final class TraceFiles {
  private static final Pattern NOT_A_TRACE =
      Pattern.compile(
          "(?i)_.*|(readme|license|index|notes)(\\..*)?|.*\\.(md|pl|kif|gdl|html|png|jpe?g|pdf|model|bak|py|sh)");

  private TraceFiles() {}

  /** Returns the trace files in each folder under a root, in the order of their names. */
  public static SortedMap<Path, List<Path>> byFolder(Path root) {
    SortedMap<Path, List<Path>> folders =
        Folders.files(root).stream()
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
        && !NOT_A_TRACE.matcher(String.valueOf(relative.getFileName())).matches();
  }

  public static Trace read(Path file, Optional<Game> game) {
    return read(Text.readOrBundled(file), game);
  }

  public static Trace read(Text text, Optional<Game> game) {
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
}
