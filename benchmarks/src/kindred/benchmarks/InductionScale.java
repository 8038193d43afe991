package kindred.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.Repeated;

/** How {@code induce} grows with the examples, the background facts and the predicates. */
final class InductionScale {
  private static final int CRATES = 3;

  private static final String MODES =
      """
      :- modeh(1, held(+ship)).
      :- modeb(*, carries(+ship, -crate)).
      :- modeb(1, weight(+crate, -tons)).
      :- modeb(1, at_least(+tons, #tons)).
      at_least(X, Y) :- X >= Y.
      """;

  private InductionScale() {}

  static void measure(Bench bench) {
    new Growth()
        .measure(
            "induce: chess positions",
            24_000,
            count -> bench.kindred("induce", bench.write("chess" + count + ".d", chess(count))))
        .measure("induce: noisy relational examples", 1000, n -> ships(bench, n, 10))
        .measure("induce: background predicates", 10, n -> ships(bench, 1000, n));
  }

  /**
   * Learns which ships are held: those with a heavy crate that has the first mark and not the
   * second. One label in twenty is wrong.
   */
  private static Launch.Result ships(Bench bench, int ships, int marks) {
    Random random = new Random(1);
    StringBuilder background = new StringBuilder(MODES);
    background.append(Repeated.lines(marks, mark -> ":- modeb(1, mark" + mark + "(+crate))."));
    StringBuilder held = new StringBuilder();
    StringBuilder free = new StringBuilder();
    for (int ship = 0; ship < ships; ship++) {
      boolean isHeld = false;
      for (int crate = ship * CRATES; crate < (ship + 1) * CRATES; crate++) {
        int tons = random.nextInt(100);
        List<Integer> has =
            IntStream.range(0, marks).filter(mark -> random.nextBoolean()).boxed().toList();
        background.append("carries(s%d, c%d). weight(c%2$d, %d).%n".formatted(ship, crate, tons));
        for (int mark : has) {
          background.append("mark%d(c%d).%n".formatted(mark, crate));
        }
        isHeld |= tons >= 30 && has.contains(0) && !has.contains(1);
      }
      (isHeld != (random.nextInt(20) == 0) ? held : free).append("held(s%d).%n".formatted(ship));
    }
    String stem = "ships" + ships + "x" + marks;
    bench.write(stem + ".f", held.toString());
    bench.write(stem + ".n", free.toString());
    Path task = bench.write(stem + ".b", background.toString());
    return bench.kindred("induce", task);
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
                    InductionScale::isIllegal,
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
}
