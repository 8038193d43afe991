package kindred.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.experiment.Estimate;
import kindred.induction.Confusion;
import kindred.induction.Foil;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.TaskFiles;
import kindred.report.Table;

/** FOIL's speed, scaling and accuracy. Times are wall-clock medians. */
final class InductionBenchmarks {
  private static final Foil FOIL =
      new Foil(new Settings(Map.of(), 1, Runtime.getRuntime().availableProcessors(), false));

  private InductionBenchmarks() {}

  public static void main(String[] args) throws Exception {
    List<String> rest = List.of(args).subList(Math.min(2, args.length), args.length);
    switch (args.length == 0 ? "" : args[0]) {
      case "speed" -> speed(Path.of(args[1], "ilp/foil/krk-30k.d"), rest.stream().findFirst());
      case "scale" -> scale();
      case "accuracy" -> accuracy(Path.of(args[1], "ilp/splits"));
      case "validate" -> validate(Path.of(args[1], "ilp/splits"), rest);
      default ->
          System.err.println(
              "usage: run speed DATA [FOIL6] | scale | accuracy DATA | validate DATA [SETTING=VALUE]...");
    }
  }

  private static void speed(Path task, Optional<String> peer) throws Exception {
    Path unordered = temporary(Files.readString(task).replaceAll("(?m)^(\\S+: 0,)", "#$1"));
    int errors = FOIL.learn(TaskFiles.read(task)).get(0).test().errors();
    double whole =
        seconds(5, () -> run(task, System.getProperty("launcher"), "induce", task.toString()));
    seconds(10, () -> FOIL.learn(TaskFiles.read(unordered)));
    double warm = seconds(9, () -> FOIL.learn(TaskFiles.read(unordered)));
    Table table = new Table("krk-30k.d", "whole process (s)", "no recursion (s)", "test errors");
    table.row("Kindred", whole, warm, errors);
    if (peer.isPresent()) {
      StringBuilder printed = new StringBuilder();
      double theirs = seconds(1, () -> printed.append(run(task, peer.get())));
      double theirsUnordered = seconds(5, () -> run(unordered, peer.get()));
      Matcher summary = Pattern.compile("Summary: (\\d+) error").matcher(printed);
      table.row("FOIL 6.4", theirs, theirsUnordered, summary.find() ? summary.group(1) : "");
      table.row("times as fast", theirs / whole, theirsUnordered / warm, "");
    }
    System.out.print(table.text());
  }

  private static void scale() throws Exception {
    Path small = temporary(chess(30_000));
    Path large = temporary(chess(240_000));
    seconds(8, () -> FOIL.learn(TaskFiles.read(small)));
    Table table =
        new Table("distinct examples", "warm (s)", "whole process (s)", "training errors");
    for (Path task : List.of(small, large)) {
      Confusion train = FOIL.learn(TaskFiles.read(task)).get(0).train();
      table.row(
          train.total(),
          seconds(5, () -> FOIL.learn(TaskFiles.read(task))),
          seconds(3, () -> run(task, System.getProperty("launcher"), "induce", task.toString())),
          train.errors());
    }
    System.out.print(table.text());
  }

  /** Returns a task of distinct positions of king and rook against king, white to move. */
  private static String chess(int count) {
    List<Integer> codes = new ArrayList<>(IntStream.range(0, 1 << 18).boxed().toList());
    Collections.shuffle(codes, new Random(1));
    Map<Boolean, String> tuples =
        codes.stream()
            .limit(count)
            .map(code -> IntStream.range(0, 6).map(i -> code >> (3 * i) & 7).toArray())
            .collect(
                Collectors.partitioningBy(
                    InductionBenchmarks::isIllegal,
                    Collectors.mapping(
                        p -> Arrays.toString(p).replaceAll("[^\\d,]", "") + "\n",
                        Collectors.joining())));
    return "N: 0,1,2,3,4,5,6,7.\n\nillegal(N,N,N,N,N,N)\n%s;\n%s.\n*less(N,N)\n%s.\n*near(N,N)\n%s.\n"
        .formatted(
            tuples.get(true),
            tuples.get(false),
            pairs((a, b) -> a < b),
            pairs((a, b) -> Math.abs(a - b) <= 1));
  }

  private static boolean isIllegal(int[] p) {
    boolean kingsTouch = Math.abs(p[0] - p[4]) <= 1 && Math.abs(p[1] - p[5]) <= 1;
    return kingsTouch || (p[0] == p[2] && p[1] == p[3]) || checks(p, 0, 1) || checks(p, 1, 0);
  }

  private static boolean checks(int[] p, int line, int along) {
    boolean shielded =
        p[line] == p[2 + line] && (p[2 + along] - p[along]) * (p[4 + along] - p[along]) < 0;
    return p[2 + line] == p[4 + line] && !shielded;
  }

  private static String pairs(BiPredicate<Integer, Integer> related) {
    return IntStream.range(0, 64)
        .filter(i -> related.test(i / 8, i % 8))
        .mapToObj(i -> i / 8 + "," + i % 8 + "\n")
        .collect(Collectors.joining());
  }

  private static void accuracy(Path splits) throws IOException {
    tabulate(
        splits,
        "test (%)",
        folder ->
            FOIL.learn(
                    TaskFiles.read(
                        folder.resolve("train.b"), List.of(), Optional.of(folder.resolve("test"))))
                .get(0)
                .test());
  }

  /** Cross-validates some settings on the training parts alone. */
  private static void validate(Path splits, List<String> choices) throws IOException {
    Settings settings = Settings.DEFAULT;
    for (String choice : choices) {
      String[] parts = choice.toUpperCase(Locale.ROOT).replace('-', '_').split("=", 2);
      settings = settings.with(Setting.valueOf(parts[0]), Double.parseDouble(parts[1]));
    }
    Foil foil = new Foil(settings);
    tabulate(
        splits,
        "5-fold (%)",
        folder ->
            foil.crossValidate(TaskFiles.read(folder.resolve("train.b")), 5).stream()
                .reduce(Confusion.NONE, Confusion::plus));
  }

  private static void tabulate(Path splits, String heading, Function<Path, Confusion> measure)
      throws IOException {
    Table table = new Table("task", heading, "seconds");
    List<Double> accuracies = new ArrayList<>();
    try (Stream<Path> folders = Files.list(splits)) {
      for (Path folder : folders.sorted().toList()) {
        long start = System.nanoTime();
        double accuracy = 100 * measure.apply(folder).accuracy();
        accuracies.add(accuracy);
        table.row(folder.getFileName(), accuracy, (System.nanoTime() - start) / 1e9);
      }
    }
    System.out.print(table.row("mean", Estimate.of(accuracies).mean(), "").text());
  }

  private static double seconds(int runs, Callable<?> work) throws Exception {
    double[] times = new double[runs];
    for (int i = 0; i < runs; i++) {
      long start = System.nanoTime();
      work.call();
      times[i] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(times);
    return times[runs / 2];
  }

  private static String run(Path input, String... command) throws Exception {
    Process process =
        new ProcessBuilder(command).redirectInput(input.toFile()).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command[0] + " failed: " + printed);
    }
    return printed;
  }

  private static Path temporary(String text) throws IOException {
    Path file = Files.createTempFile("kindred", ".d");
    file.toFile().deleteOnExit();
    return Files.writeString(file, text);
  }
}
