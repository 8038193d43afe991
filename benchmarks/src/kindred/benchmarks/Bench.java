package kindred.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.benchmarks.support.Launch;
import kindred.io.AtomicFiles;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** What a part works with: the reference data, the peers, the launcher, and an empty folder. */
public final class Bench {
  static final Option DATA = option("data", "DIR", "the reference data (default ../shared/data)");
  static final Option OUT = option("out", "DIR", "write here (default target/benchmarks)");
  static final Option SEEDS =
      option("seeds", "N", "how many seeds the parts of blackbox run (default 3)");
  static final Option SECONDS =
      option("seconds", "N", "the CPU time that they allow one problem (default 120)");
  static final Option SETTING =
      option("setting", "NAME=VALUE", "a setting of FOIL, for induction/validate; repeatable");

  /** Opens a line that says what was not measured, and why. */
  public static final String SKIPPED = "skipped ";

  /** Opens a line that says what went wrong, in a part that then went on. */
  static final String FAILED = "failed ";

  /** The memory that a process with limits may have. */
  public static final int MEGABYTES = 2048;

  private static final String HOME = "kindred.home";

  /** Ends a part that cannot run here. */
  private static final class Missing extends RuntimeException {
    Missing(String reason) {
      super(reason);
    }
  }

  private final CommandLine line;
  private final Path folder;

  Bench(CommandLine line, Part part) {
    this.line = line;
    folder = out(line).resolve(part.name());
  }

  private static Option option(String name, String argument, String description) {
    return Option.builder().longOpt(name).hasArg().argName(argument).desc(description).get();
  }

  static Path out(CommandLine line) {
    return Path.of(line.getOptionValue(OUT, project("target/benchmarks").toString()))
        .toAbsolutePath();
  }

  /** Returns a file of the project. */
  public static Path project(String file) {
    return Path.of(System.getProperty(HOME)).resolve(file).normalize();
  }

  /** Returns the start of a command for a JVM with the launcher's heap, on this class path. */
  static List<String> java(List<String> libraries) {
    List<String> path = new ArrayList<>(List.of(System.getProperty("java.class.path")));
    path.addAll(libraries);
    return new ArrayList<>(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx2g",
            "-XX:FreqInlineSize=120",
            "-XX:InlineSmallCode=1000",
            "-XX:+UseParallelGC",
            "-D" + HOME + "=" + project(""),
            "-cp",
            String.join(File.pathSeparator, path)));
  }

  /** Does a part's work afresh, so that nothing is resumed from an earlier run. */
  void run(Part.Work work) throws IOException {
    Files.createDirectories(folder);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
    try {
      work.run(this);
    } catch (Missing missing) {
      System.out.println(SKIPPED + "the rest: " + missing.getMessage());
    }
  }

  /** Returns a file or folder of the reference data, without which the part ends. */
  public Path data(String name) {
    Path path = Path.of(line.getOptionValue(DATA, project("../shared/data").toString()), name);
    if (!Files.exists(path)) {
      throw new Missing("there is no " + path + "; --data names the reference data");
    }
    return path;
  }

  /** Returns where a peer is, or says that it is skipped. */
  public Optional<String> peer(Peer peer) {
    Option option = peer.option();
    if (!line.hasOption(option)) {
      System.out.println(
          SKIPPED + "a peer: no --" + option.getLongOpt() + " (" + option.getDescription() + ")");
    }
    return Optional.ofNullable(line.getOptionValue(option));
  }

  /** Tells whether a program is on the PATH, or says that it is skipped. */
  public boolean has(String program) {
    boolean found =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .anyMatch(place -> Files.isExecutable(Path.of(place, program)));
    if (!found) {
      System.out.println(SKIPPED + "what needs " + program + ": it is not on the PATH");
    }
    return found;
  }

  public int seeds() {
    return Integer.parseInt(line.getOptionValue(SEEDS, "3"));
  }

  public int seconds() {
    return Integer.parseInt(line.getOptionValue(SECONDS, "120"));
  }

  List<String> settings() {
    return line.hasOption(SETTING) ? List.of(line.getOptionValues(SETTING)) : List.of();
  }

  /** Returns a place in the part's folder. */
  public Path file(String name) {
    return folder.resolve(name);
  }

  /** Writes a file in the part's folder. */
  public Path write(String name, String text) {
    AtomicFiles.write(file(name), text);
    return file(name);
  }

  /** Prepares a command. A word that is a collection stands for its members. */
  public Launch launch(Object... words) {
    return new Launch(folder, words);
  }

  /** Runs Kindred through its launcher, as a user would. */
  public Launch.Result kindred(Object... words) {
    return launch(project("kindred"), List.of(words)).run();
  }

  /** Does the same, and ends it after some seconds of CPU time or at 2 GB of resident memory. */
  public Launch.Result kindredWithin(int cpuSeconds, Object... words) {
    return launch(project("kindred"), List.of(words)).within(cpuSeconds, MEGABYTES).run();
  }

  /** Returns what a folder holds, in order. */
  public static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
