package kindred.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kindred.benchmarks.support.Repeated;
import kindred.go.sgf.GameRecord;
import kindred.go.sgf.SgfFiles;
import kindred.go.sgf.SgfWriter;

/** The accuracy of both Go models, and how learning and suggesting grow with the games. */
final class GoBenchmarks {
  private static final int REVIEWED_MOVES = 250;

  private GoBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("go/paper", GoBenchmarks::paper),
        new Part("go/ten", b -> learnAndEvaluate(b, "go/ten")),
        new Part("go/full", b -> learnAndEvaluate(b, "go/train")),
        new Part("go/shipped", b -> b.kindred("go", "evaluate", b.data("go/test")).print()),
        new Part("go/control", GoBenchmarks::control),
        new Part("go/review", GoBenchmarks::review),
        new Part("go/speed", GoSpeed::measure),
        new Part("go/games", Tournament::play),
        new Part("go/scale", GoBenchmarks::scale));
  }

  private static void paper(Bench bench) {
    Path library = bench.file("paper.golib");
    Path problems = bench.data("go/problems.tsv");
    bench.kindred("go", "learn", bench.data("go/ten"), "--preset", "paper", "--save", library);
    bench.kindred("go", "evaluate", problems, "--library", library, "--threads", 1).print();
    SchemaSavings.measure(library, problems);
  }

  private static void learnAndEvaluate(Bench bench, String games) throws IOException {
    Path library = bench.file("learned.golib");
    bench.kindred("go", "learn", bench.data(games), "--save", library).print();
    System.out.printf("The library takes %.1f MB.%n", Files.size(library) / 1e6);
    bench.kindred("go", "evaluate", bench.data("go/test"), "--library", library).print();
  }

  /** What analogy adds: the first two files of games, learned with it and without. */
  private static void control(Bench bench) throws IOException {
    List<Path> games = Bench.list(bench.data("go/train"));
    Path with = bench.file("with.golib");
    Path without = bench.file("without.golib");
    bench.kindred("go", "learn", games.get(0), games.get(1), "--save", with);
    bench.kindred(
        "go", "learn", games.get(0), games.get(1), "--save", without, "--without", "analogy");
    for (Path library : List.of(with, without)) {
      System.out.println(library.getFileName());
      bench.kindred("go", "evaluate", bench.data("go/test"), "--library", library).print();
    }
  }

  private static void review(Bench bench) {
    GameRecord game =
        SgfFiles.read(List.of(bench.data("go/test")), System.err::println).stream()
            .filter(each -> each.moves().size() >= REVIEWED_MOVES)
            .findFirst()
            .orElseThrow();
    String text =
        SgfWriter.write(game.before(REVIEWED_MOVES + 1), game.information(), "", List.of());
    bench
        .kindred(
            "go",
            "review",
            bench.write("game.sgf", text),
            "--save",
            bench.file("saved.sgf"),
            "--report",
            bench.file("review.html"))
        .printFrom("This measures");
  }

  private static void scale(Bench bench) throws IOException {
    String collection = Files.readString(Bench.list(bench.data("go/train")).get(0));
    List<String> games = List.of(collection.split("(?m)^(?=\\(;)"));
    new Growth()
        .measure(
            "go learn: games",
            30,
            count -> {
              Path some = bench.write(count + ".sgf", Repeated.lines(count, games::get));
              return bench.kindred("go", "learn", some, "--save", bench.file(count + ".golib"));
            })
        .measure(
            "go suggest: games in the library",
            30,
            count ->
                bench.kindred(
                    "go",
                    "suggest",
                    "kb/go/example.sgf",
                    "--library",
                    bench.file(count + ".golib")));
  }
}
