package kindred.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kindred.analogy.CaseFile;
import kindred.io.AtomicFiles;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.transfer.LearnedGameFile;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** Refuses, before any work is done, an option that says to write where nothing should be. */
final class Destinations {
  /** The options of any command that name a file to write. */
  private static final List<String> FILES = List.of("save", "report");

  /** The options of any command that name a folder to write in. */
  private static final List<String> FOLDERS = List.of("out", "svg", "export-cases");

  private Destinations() {}

  static void check(CommandLine line) {
    for (Option option : line.getOptions()) {
      if (FOLDERS.contains(option.getLongOpt())) {
        AtomicFiles.requireWritableFolder(Path.of(option.getValue()));
      } else if (FILES.contains(option.getLongOpt())) {
        AtomicFiles.requireWritable(Path.of(option.getValue()));
        requireNoLoss(option, line);
      }
    }
  }

  /**
   * Only a saved game, library or pool that is read may be saved over, since it is brought up to
   * date.
   */
  private static void requireNoLoss(Option output, CommandLine line) {
    Path file = Path.of(output.getValue());
    Stream<String> others =
        Stream.of(line.getOptions())
            .filter(
                other ->
                    other.hasArg()
                        && other.getArgName().startsWith("FILE")
                        && !other.equals(output))
            .map(Option::getValue);
    boolean isNamedTwice =
        Stream.concat(line.getArgList().stream(), others).anyMatch(other -> isSame(file, other));
    if (isNamedTwice && !(output.getLongOpt().equals("save") && isUpdatable(file))) {
      throw new InputException(
          Position.of(file),
          "--%s would replace a file that this command also reads or writes; choose another name"
              .formatted(output.getLongOpt()));
    }
  }

  private static boolean isSame(Path file, String name) {
    try {
      Path other = Path.of(name);
      return Files.exists(file)
          ? Files.isRegularFile(file) && Files.isSameFile(file, other)
          : file.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    } catch (IOException | InvalidPathException noFile) {
      return false;
    }
  }

  private static boolean isUpdatable(Path file) {
    try {
      Text text = Text.read(file);
      return LearnedGameFile.isOne(text) || CaseFile.isSaved(text);
    } catch (InputException notOurs) {
      return false;
    }
  }
}
