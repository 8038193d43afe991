package kindred.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.io.AtomicFiles;
import kindred.io.Bundled;
import kindred.io.Bytes;
import kindred.io.InputException;
import kindred.io.Position;

/** The commands that get at the examples and theories in the jar. */
final class BundledCommands {
  private BundledCommands() {}

  static List<Command> all() {
    return List.of(
        new Command(
            "bundled list",
            "[PATH]",
            "List the bundled examples (kb) and theories (prolog)",
            "kb/games",
            List.of(Flags.JSON),
            BundledCommands::list),
        new Command(
            "bundled copy",
            "PATH DIR",
            "Copy a bundled file or folder into a folder, to read or edit",
            "kb/games/jugs.kif mine",
            List.of(Flags.JSON),
            BundledCommands::copy));
  }

  private static int list(Invocation call) {
    return print(call, names(Path.of(call.operands().stream().findFirst().orElse(""))));
  }

  private static int copy(Invocation call) {
    Path source = call.path(0).normalize();
    Path folder = call.path(1);
    Map<Path, byte[]> copies = new LinkedHashMap<>();
    for (String name : names(source)) {
      Path relative = source.resolveSibling("").relativize(Path.of(name));
      copies.put(folder.resolve(relative), Bytes.bundled(name));
    }
    copies.forEach(BundledCommands::refuseToReplace);
    copies.forEach(AtomicFiles::write);
    return print(call, copies.keySet().stream().map(Path::toString).toList());
  }

  private static void refuseToReplace(Path file, byte[] content) {
    if (Files.exists(file) && !Arrays.equals(Bytes.read(file), content)) {
      throw new InputException(
          Position.of(file), "this differs from the bundled file, so nothing was copied");
    }
  }

  private static List<String> names(Path path) {
    List<String> names = Bundled.under(path);
    if (names.isEmpty()) {
      throw new InputException(
          Position.of(path), "no such bundled file; 'kindred bundled list' names them all");
    }
    return names;
  }

  private static int print(Invocation call, List<String> files) {
    call.result(() -> String.join("\n", files), () -> Map.of("files", files));
    return Command.DONE;
  }
}
