package kindred.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.worlds.BlackBoxBenchmarks;
import kindred.benchmarks.worlds.LearnerBenchmarks;
import kindred.benchmarks.worlds.StrategyBenchmarks;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Runs the parts that are named, each in a JVM of its own, and says what was skipped or failed. */
public final class Suite {
  private static final List<Part> PARTS =
      Stream.of(
              LearnerBenchmarks.parts(),
              BlackBoxBenchmarks.parts(),
              StrategyBenchmarks.parts(),
              TransferBenchmarks.parts(),
              StrangerBenchmarks.parts(),
              WorkbenchBenchmarks.parts(),
              PrologBenchmarks.parts(),
              AnalogyBenchmarks.parts(),
              GdlBenchmarks.parts(),
              InductionBenchmarks.parts(),
              OpponentBenchmarks.parts(),
              GoBenchmarks.parts(),
              FreecivBenchmarks.parts())
          .flatMap(List::stream)
          .toList();

  /** The property that makes a JVM run the one part that it names. */
  private static final String WORKER = "kindred.part";

  private static final Option HELP = Option.builder().longOpt("help").desc("show this help").get();

  private Suite() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Locale.setDefault(Locale.ROOT);
    try {
      CommandLine line = new DefaultParser().parse(options(), args);
      String worker = System.getProperty(WORKER);
      if (line.hasOption(HELP)) {
        help();
      } else if (worker != null) {
        Part part = named(List.of(worker)).get(0);
        new Bench(line, part).run(part.work());
      } else {
        System.exit(runAll(line, args) ? 0 : 1);
      }
    } catch (ParseException e) {
      System.err.println("benchmarks/run: " + e.getMessage() + "; see --help");
      System.exit(2);
    }
  }

  private static Options options() {
    Options options = new Options().addOption(Bench.DATA).addOption(Bench.OUT);
    Stream.of(Peer.values()).map(Peer::option).forEach(options::addOption);
    return options
        .addOption(Bench.SEEDS)
        .addOption(Bench.SECONDS)
        .addOption(Bench.SETTING)
        .addOption(HELP);
  }

  private static void help() {
    System.out.println("Usage: benchmarks/run [OPTION]... [STUDY | STUDY/PART | PART]...\n");
    for (Option option : options().getOptions()) {
      String usage = option.getLongOpt() + (option.hasArg() ? " " + option.getArgName() : "");
      System.out.printf("  --%-20s %s%n", usage, option.getDescription());
    }
    System.out.println("\nThe parts, all of which run if none is named:");
    PARTS.forEach(part -> System.out.println("  " + part.name()));
  }

  private static List<Part> named(List<String> words) throws ParseException {
    for (String word : words) {
      if (PARTS.stream().noneMatch(part -> part.answersTo(word))) {
        throw new ParseException("there is no study or part '" + word + "'");
      }
    }
    return PARTS.stream()
        .filter(part -> words.isEmpty() || words.stream().anyMatch(part::answersTo))
        .toList();
  }

  private static boolean runAll(CommandLine line, String[] args)
      throws ParseException, IOException, InterruptedException {
    List<String> notes = new ArrayList<>();
    boolean passed = true;
    for (Part part : named(line.getArgList())) {
      Path log = Bench.out(line).resolve(part.name() + ".txt");
      boolean ended = fork(part, args, log);
      List<String> printed = Files.readAllLines(log);
      if (!ended || printed.stream().anyMatch(text -> text.startsWith(Bench.FAILED))) {
        passed = false;
        notes.add(part.name() + " failed: see " + log);
      }
      printed.stream()
          .filter(text -> text.startsWith(Bench.SKIPPED))
          .forEach(text -> notes.add(part.name() + " " + text));
    }
    notes.forEach(System.out::println);
    System.out.println("The output is in " + Bench.out(line));
    return passed;
  }

  /** Runs a part, copies what it prints to a log, and tells whether it ended well. */
  private static boolean fork(Part part, String[] args, Path log)
      throws IOException, InterruptedException {
    List<String> command = Bench.java(List.of());
    command.add("-D" + WORKER + "=" + part.name());
    command.add(Suite.class.getName());
    command.addAll(List.of(args));
    Files.createDirectories(log.getParent());
    try (PrintWriter file = new PrintWriter(Files.newBufferedWriter(log), true)) {
      long started = System.nanoTime();
      print("== " + part.name() + ", at " + load(), file);
      Process worker = new ProcessBuilder(command).redirectErrorStream(true).start();
      worker.inputReader(UTF_8).lines().forEach(text -> print(text, file));
      print("-- %.0f s, ending at %s%n".formatted(Clock.secondsSince(started), load()), file);
      return worker.waitFor() == 0;
    }
  }

  private static String load() {
    var system = ManagementFactory.getOperatingSystemMXBean();
    return "a load of %.1f on %d cores"
        .formatted(system.getSystemLoadAverage(), system.getAvailableProcessors());
  }

  private static void print(String text, PrintWriter file) {
    System.out.println(text);
    file.println(text);
  }
}
