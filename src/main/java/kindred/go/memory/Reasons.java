package kindred.go.memory;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.advice.Precedent;
import kindred.go.cases.Feature;
import kindred.go.cases.Form;
import kindred.go.cases.PointCase;
import kindred.report.Numbers;

/** Explains the scores of the position that was last recalled. Rows are those of its reminding. */
final class Reasons {
  private static final int STRONGEST = 2;

  private static final Map<Feature, String> READINGS =
      new EnumMap<>(
          Map.of(
              Feature.CAPTURES, "captures %s",
              Feature.LADDER_CAPTURES, "catches %s in a ladder",
              Feature.KILLS, "wins %s",
              Feature.THREATENS, "threatens %s",
              Feature.RESCUES, "rescues %s",
              Feature.EXPOSES, "leaves %s open to capture"));

  /** A schema that a case matched, with how much more it gave than its like gave to rival cases. */
  private record Match(Round round, int row, int view, Form form, double advantage) {
    int slot() {
      return round.slots[row * round.width() + view];
    }
  }

  private final SchemaLibrary library;
  private final Recall recall;
  private final int size;
  private final int[] finalists;
  private final byte[] described;

  Reasons(SchemaLibrary library, Recall recall, int size, int[] finalists, byte[] described) {
    this.library = library;
    this.recall = recall;
    this.size = size;
    this.finalists = finalists;
    this.described = described;
  }

  /** Returns the widest shape that favours a point, the strongest schemas, and the best net's. */
  List<Precedent> precedents(int row) {
    int matched = indexOf(recall.reminded, row);
    List<Match> matches =
        Stream.concat(matches(recall.reminding, row), matches(recall.matching, matched))
            .sorted(Comparator.comparingDouble(match -> -match.advantage))
            .toList();
    Optional<Match> widest =
        matches.stream()
            .filter(match -> match.advantage > 0)
            .max(Comparator.comparingInt(match -> match.form.extent()));
    Stream<Precedent> schemas =
        Stream.concat(widest.stream(), matches.stream().limit(STRONGEST))
            .distinct()
            .map(this::cite);
    return Stream.concat(schemas, bestNet(indexOf(finalists, matched)).stream()).toList();
  }

  /** Returns what reading finds about a point. */
  List<String> findings(int row) {
    PointCase at = recall.reminding.cases.get(row);
    int taken = Math.max(at.get(Feature.CAPTURES), at.get(Feature.LADDER_CAPTURES));
    return READINGS.entrySet().stream()
        .filter(reading -> at.get(reading.getKey()) > alreadySaid(reading.getKey(), at, taken))
        .map(
            reading ->
                reading.getValue().formatted(Numbers.counted(at.get(reading.getKey()), "stone")))
        .toList();
  }

  private static int alreadySaid(Feature feature, PointCase at, int taken) {
    return feature == Feature.KILLS
        ? taken
        : feature == Feature.LADDER_CAPTURES ? at.get(Feature.CAPTURES) : 0;
  }

  private Stream<Match> matches(Round round, int row) {
    return IntStream.range(0, row < 0 ? 0 : round.width())
        .filter(view -> round.slots[row * round.width() + view] != Pool.ABSENT)
        .mapToObj(
            view ->
                new Match(
                    round,
                    row,
                    view,
                    library.forms.all.get(round.formOf[view]),
                    advantage(round, row, view)));
  }

  private static double advantage(Round round, int row, int view) {
    double sum = 0;
    for (int rival = 0; rival < round.cases.size(); rival++) {
      sum += round.weights[rival * round.width() + view];
    }
    return round.weights[row * round.width() + view] - sum / round.cases.size();
  }

  private Precedent cite(Match match) {
    PointCase at = match.round.cases.get(match.row);
    int[] formOf = match.round.formOf;
    int view = match.view - indexOf(formOf, formOf[match.view]);
    return library.cite(
        "%010x".formatted(library.pool.key(match.slot())),
        match.form.describe(at),
        match.form.points(at, view, size),
        match.advantage,
        library.pool.cases(match.slot()),
        library.pool.precedent(match.slot()));
  }

  /** Returns the schema of the net that speaks most for a finalist. */
  private Optional<Precedent> bestNet(int rank) {
    int best = -1;
    float strongest = 0;
    for (int number = 0; rank >= 0 && number < library.nets.size(); number++) {
      Net net = library.nets.get(number);
      int leaf = leaf(number, rank);
      if (net.weights()[leaf] > strongest && net.cases()[leaf] > 1) {
        strongest = net.weights()[leaf];
        best = number;
      }
    }
    return best < 0 ? Optional.empty() : Optional.of(cite(best, leaf(best, rank)));
  }

  private Precedent cite(int number, int leaf) {
    Net net = library.nets.get(number);
    String name = "net-%d.%d".formatted(number + 1, leaf + 1);
    return library.cite(
        name,
        net.describe(leaf),
        List.of(),
        net.weights()[leaf],
        net.cases()[leaf],
        net.precedents()[leaf]);
  }

  private int leaf(int net, int rank) {
    return library.nets.get(net).leaf(described, rank * Trials.WIDTH);
  }

  private static int indexOf(int[] values, int value) {
    return IntStream.range(0, values.length).filter(i -> values[i] == value).findFirst().orElse(-1);
  }
}
