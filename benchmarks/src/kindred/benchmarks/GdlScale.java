package kindred.benchmarks;

import java.nio.file.Path;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.Repeated;

/** How checking, analysing, replaying and solving grow, on a walk over a board with lamps. */
final class GdlScale {
  private static final String WALK =
      """
      (role walker) (init (at walker 0 0)) (init (at door LAST LAST)) (init (clock 0))
      (<= (beside east ?x ?y ?u ?y) (after ?x ?u) (line ?y))
      (<= (beside west ?x ?y ?u ?y) (after ?u ?x) (line ?y))
      (<= (beside south ?x ?y ?x ?v) (after ?y ?v) (line ?x))
      (<= (beside north ?x ?y ?x ?v) (after ?v ?y) (line ?x))
      (<= (line ?x) (or (after ?x ?y) (after ?y ?x)))
      (<= (legal walker (go ?way)) (true (at walker ?x ?y)) (beside ?way ?x ?y ?u ?v))
      (<= (to ?u ?v) (does walker (go ?way)) (true (at walker ?x ?y)) (beside ?way ?x ?y ?u ?v))
      (<= (next (at walker ?x ?y)) (to ?x ?y))
      (<= (next (at door ?x ?y)) (true (at door ?x ?y)))
      (<= (next (clock ?later)) (true (clock ?now)) (+ ?now 1 ?later))
      (<= out (true (at walker ?x ?y)) (true (at door ?x ?y)))
      (<= terminal (or out (true (clock TURNS))))
      (<= (goal walker 100) out) (<= (goal walker 0) (not out))
      """;

  private static final String LAMP =
      "(<= (next lit#) (to %d %d)) (<= (next lit#) (true lit#) (not (to 0 0)))";

  private static final int SIDE = 10;
  private static final int TURNS = 100;

  private final Bench bench;

  private GdlScale(Bench bench) {
    this.bench = bench;
  }

  static void measure(Bench bench) {
    GdlScale scale = new GdlScale(bench);
    new Growth()
        .measure("game check: rules", 500, n -> scale.run("check", scale.game(SIDE, n, TURNS)))
        .measure("game analyze: rules", 100, n -> scale.run("analyze", scale.game(SIDE, n, TURNS)))
        .measure("game analyze: cells", 400, n -> scale.run("analyze", scale.board(n)))
        .measure("game solve: cells", 400, n -> scale.run("solve", scale.board(n)))
        .measure("game replay: moves", 1000, scale::replay);
  }

  private Launch.Result run(String command, Path game) {
    return bench.kindred("game", command, game);
  }

  private Launch.Result replay(int moves) {
    String log = Repeated.lines(moves, move -> move % 2 == 0 ? "(go east)" : "(go west)");
    return bench.kindred(
        "game", "replay", game(SIDE, 0, moves), bench.write(moves + ".moves", log), "--json");
  }

  private Path board(int cells) {
    int side = (int) Math.sqrt(cells);
    return game(side, 0, 3 * side);
  }

  private Path game(int side, int lampRules, int turns) {
    String rules =
        WALK.replace("LAST", String.valueOf(side - 1)).replace("TURNS", String.valueOf(turns))
            + Repeated.lines(side - 1, i -> "(after %d %d)".formatted(i, i + 1))
            + Repeated.lines(
                lampRules / 2,
                i -> LAMP.formatted(i % side, i / side % side).replace("#", String.valueOf(i)));
    return bench.write("walk-%d-%d-%d.kif".formatted(side, lampRules, turns), rules);
  }
}
