package kindred.benchmarks.worlds;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import kindred.benchmarks.Bench;
import kindred.benchmarks.Part;
import kindred.benchmarks.Peer;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.worlds.Planning.Attempt;
import kindred.pddl.PddlWorld;
import kindred.report.LineChart;
import kindred.report.Page;
import kindred.report.Table;

/** Strategies that are learned on small problems, and applied to large ones. */
public final class StrategyBenchmarks {
  private static final int LEARNING_SECONDS = 600;
  private static final int SEARCH_STATES = 10_000_000;

  /** How each program fared in one problem, which has so many objects. */
  private record Contest(int objects, Attempt ours, Optional<Attempt> lama) {}

  /** A saved game, and the run that learned it. */
  private record Library(Path file, Launch.Result run) {
    long methods() {
      return run.json()
          .path("strategy")
          .valueStream()
          .filter(part -> !part.asText().startsWith("(goalOrder"))
          .count();
    }
  }

  private StrategyBenchmarks() {}

  public static List<Part> parts() {
    return List.of(
        new Part("strategies/planning", StrategyBenchmarks::planning),
        new Part("strategies/scrambled", StrategyBenchmarks::scrambled),
        new Part("strategies/boards", StrategyBenchmarks::boards));
  }

  /** Each domain's test problems, beside LAMA, which is told the rules. */
  private static void planning(Bench bench) throws IOException {
    Optional<String> downward = bench.peer(Peer.DOWNWARD);
    Table summary =
        new Table(
            "domain",
            "learning CPU s",
            "methods",
            "won",
            "LAMA",
            "most CPU s",
            "most MB",
            "length / LAMA's");
    Page page = new Page("Time against the size of a problem");
    List<Contest> all = new ArrayList<>();
    for (Path domain : domains(bench.data("scale"))) {
      Library library = learn(bench, problems(domain.resolve("train")));
      Table table =
          new Table(
              name(domain),
              "objects",
              "moves",
              "by methods %",
              "CPU s",
              "MB",
              "LAMA: moves",
              "CPU s",
              "MB");
      List<Contest> contests = new ArrayList<>();
      for (Path problem : problems(domain.resolve("test"))) {
        Attempt ours = Planning.apply(bench, library.file(), problem);
        Optional<Attempt> lama =
            downward.isEmpty()
                ? Optional.empty()
                : Optional.of(
                    Planning.lama(
                        bench, downward.get(), problem.resolveSibling("domain.pddl"), problem));
        int objects = new PddlWorld(Planning.task(problem)).description().objects().size();
        contests.add(new Contest(objects, ours, lama));
        table.row(
            name(problem),
            objects,
            ours.moves(),
            ours.shareByMethods(),
            ours.run().cpuSeconds(),
            ours.run().megabytes(),
            cell(lama, Attempt::moves),
            cell(lama, each -> each.run().cpuSeconds()),
            cell(lama, each -> each.run().megabytes()));
      }
      System.out.println(table.text());
      summarise(summary, name(domain), library.run().cpuSeconds(), library.methods(), contests);
      page.add(chart(name(domain), contests).html());
      all.addAll(contests);
    }
    summarise(summary, "all", "", "", all);
    System.out.println(
        summary.text() + "The charts are in " + bench.write("time.html", page.render()));
  }

  private static Object cell(Optional<Attempt> attempt, Function<Attempt, Object> figure) {
    return attempt.map(figure).orElse("");
  }

  private static void summarise(
      Table summary, String name, Object seconds, Object methods, List<Contest> contests) {
    List<Contest> won = contests.stream().filter(each -> each.ours().isWon()).toList();
    double logRatio =
        won.stream()
            .filter(StrategyBenchmarks::isWonByLama)
            .mapToDouble(
                each ->
                    Math.log(each.ours().length().orElseThrow())
                        - Math.log(each.lama().orElseThrow().length().orElseThrow()))
            .average()
            .orElse(Double.NaN);
    summary.row(
        name,
        seconds,
        methods,
        won.size(),
        contests.get(0).lama().isEmpty()
            ? ""
            : contests.stream().filter(StrategyBenchmarks::isWonByLama).count(),
        won.stream().mapToDouble(each -> each.ours().run().cpuSeconds()).max().orElse(Double.NaN),
        won.stream().mapToLong(each -> each.ours().run().megabytes()).max().orElse(0),
        Math.exp(logRatio));
  }

  private static boolean isWonByLama(Contest contest) {
    return contest.lama().filter(Attempt::isWon).isPresent();
  }

  /** A problem that is not won has no point. */
  private static LineChart chart(String domain, List<Contest> contests) {
    List<Contest> bySize =
        contests.stream().sorted(Comparator.comparingInt(Contest::objects)).toList();
    List<Integer> sizes = bySize.stream().map(Contest::objects).toList();
    ToDoubleFunction<Optional<Attempt>> seconds =
        attempt ->
            attempt.filter(Attempt::isWon).map(won -> won.run().cpuSeconds()).orElse(Double.NaN);
    return new LineChart(domain, "objects", "CPU seconds to a win")
        .yRange(0, Planning.SECONDS)
        .series(
            "Kindred",
            sizes,
            bySize.stream().map(each -> seconds.applyAsDouble(Optional.of(each.ours()))).toList())
        .series(
            "LAMA",
            sizes,
            bySize.stream().map(each -> seconds.applyAsDouble(each.lama())).toList());
  }

  /** The same problems, each with names and orders of arguments of its own. */
  private static void scrambled(Bench bench) throws IOException {
    int won = 0;
    int tried = 0;
    for (Path domain : domains(bench.data("scale"))) {
      Library library = learn(bench, problems(domain.resolve("train")));
      Table table = new Table(name(domain), "moves", "by methods %", "CPU s", "MB");
      for (Path problem : problems(domain.resolve("test"))) {
        Attempt ours =
            Planning.apply(bench, library.file(), Planning.scrambled(bench, problem, ++tried));
        table.row(
            name(problem),
            ours.moves(),
            ours.shareByMethods(),
            ours.run().cpuSeconds(),
            ours.run().megabytes());
        won += ours.isWon() ? 1 : 0;
      }
      System.out.println(table.text());
    }
    System.out.printf("%d of %d are won%n", won, tried);
  }

  /**
   * Generated games: from 6 by 6 to 30 by 30 in other words, beside a search that has the rules.
   */
  private static void boards(Bench bench) throws IOException {
    Path folder = bench.file("games");
    String order =
        "game generate standard --type V --size 30 --entities 30 --convention first --seed 2027";
    bench.kindred(List.of(order.split(" ")), "--out", folder);
    Table table =
        new Table(
            "target",
            "first trial",
            "moves",
            "for a task",
            "CPU s",
            "MB",
            "game solve: score",
            "states",
            "CPU s");
    for (Path target : Bench.list(folder)) {
      if (name(target).endsWith("-target.kif")) {
        Path source = target.resolveSibling(name(target).replace("-target", "-source"));
        Launch.Result ours =
            bench.kindredWithin(Planning.SECONDS, "apply", source, target, "--trials", 1, "--json");
        Optional<JsonNode> trial =
            ours.isFinished() ? Optional.of(ours.json().path("trials").path(0)) : Optional.empty();
        Launch.Result search =
            bench
                .launch(
                    Bench.project("kindred"),
                    "game",
                    "solve",
                    target,
                    "--budget",
                    SEARCH_STATES,
                    "--json")
                .with("KINDRED_JAVA_OPTS", "-Xmx10g")
                .within(LEARNING_SECONDS, Long.MAX_VALUE)
                .run();
        table.row(
            name(target),
            trial.map(first -> first.path("ending").asText()).orElse("over a limit"),
            trial.<Object>map(first -> first.path("moves").size()).orElse("-"),
            ours.isFinished() ? ours.json().path("movesToTasks").asInt() : "-",
            ours.cpuSeconds(),
            ours.megabytes(),
            search.isFinished() ? search.json().path("score").asText() : "over a limit",
            search.isFinished() ? search.json().path("states").asLong() : "-",
            search.cpuSeconds());
      }
    }
    System.out.print(table.text());
  }

  private static Library learn(Bench bench, List<Path> problems) {
    Path file = bench.file("last.learned");
    Launch.Result run =
        bench.kindredWithin(
            LEARNING_SECONDS, "learn", problems, "--save", file, "--force", "--json");
    if (!run.isFinished()) {
      throw new IllegalStateException("learning failed, or met a limit: " + problems.get(0));
    }
    return new Library(file, run);
  }

  private static List<Path> domains(Path folder) throws IOException {
    return Bench.list(folder).stream().filter(Files::isDirectory).toList();
  }

  private static List<Path> problems(Path folder) throws IOException {
    return Bench.list(folder).stream().filter(file -> !name(file).equals("domain.pddl")).toList();
  }

  private static String name(Path file) {
    return file.getFileName().toString();
  }
}
