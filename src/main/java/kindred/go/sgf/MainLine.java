package kindred.go.sgf;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Handicap;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;

/** Gives the properties on a game's main line their meaning, and checks that the game replays. */
final class MainLine {
  /** A property, with its values unescaped and the offset of its name in the text. */
  record Entry(String name, List<String> values, int offset) {
    String value() {
      return values.get(0).strip();
    }
  }

  private static final int MAX_STEPS = 100_000;
  private static final int MAX_INFORMATION = 200;
  private static final Set<String> INFORMATION =
      Set.of("PB", "PW", "BR", "WR", "EV", "RO", "DT", "RE", "KM", "HA", "GN");
  private static final Pattern SIZE = Pattern.compile("0*(\\d{1,2})(\\s*:\\s*\\1)?");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");

  private final Situation situation;
  private final Map<String, String> information = new HashMap<>();

  private MainLine(int size) {
    situation = new Situation(size);
  }

  /** Returns the game that some nodes record, or throws a {@link Fault}. */
  static GameRecord read(String file, int number, List<List<Entry>> nodes) {
    MainLine line = new MainLine(size(nodes));
    line.placeImpliedHandicap(nodes.stream().flatMap(List::stream).toList());
    for (List<Entry> node : nodes) {
      node.forEach(line::setUp);
      node.forEach(line::play);
    }
    return new GameRecord(file, number, line.situation.size(), line.steps(), line.information);
  }

  /** A handicap with no stones, after which Black does not move first, is on the fixed points. */
  private void placeImpliedHandicap(List<Entry> entries) {
    List<Entry> opening =
        entries.stream()
            .takeWhile(entry -> !entry.name.equals("W") || isPass(entry.value()))
            .toList();
    if (opening.stream().anyMatch(MainLine::givesBlackStones)) {
      return;
    }
    opening.stream()
        .filter(entry -> entry.name.equals("HA") && entry.value().matches("[2-9]|[1-9]\\d"))
        .findFirst()
        .ifPresent(this::placeHandicap);
  }

  private static boolean givesBlackStones(Entry entry) {
    return switch (entry.name) {
      case "AB", "B" -> entry.values.stream().anyMatch(value -> !isPass(value));
      case "PL" -> !isWhite(entry);
      default -> false;
    };
  }

  private static boolean isWhite(Entry turn) {
    return turn.value().matches("(?is)[w2].*");
  }

  private void placeHandicap(Entry entry) {
    int stones = Integer.parseInt(entry.value());
    if (stones > Handicap.most(situation.size())) {
      throw fault(entry, entry.value(), "has no stones, and is too many for the fixed points");
    }
    Handicap.points(situation.size(), stones)
        .forEach(point -> take(entry, new Step.Setup(Colour.BLACK, point)));
  }

  /** Returns the steps. White begins a handicap game, unless the record says otherwise. */
  private List<Step> steps() {
    Board board = situation.board();
    if (situation.steps().stream().allMatch(Step.Setup.class::isInstance)
        && board.count(Colour.BLACK) > 1
        && board.count(Colour.WHITE) == 0) {
      situation.giveTurn(Colour.WHITE);
    }
    return situation.steps();
  }

  private static int size(List<List<Entry>> nodes) {
    return nodes.stream()
        .flatMap(List::stream)
        .filter(entry -> entry.name.equals("SZ") && !entry.value().isEmpty())
        .findFirst()
        .map(MainLine::size)
        .orElse(Points.MAX_SIZE);
  }

  private static int size(Entry entry) {
    Matcher square = SIZE.matcher(entry.value());
    int size = square.matches() ? Integer.parseInt(square.group(1)) : 0;
    if (size < Points.MIN_SIZE || size > Points.MAX_SIZE) {
      throw fault(entry, entry.value(), "is not a square board of 2 to 19 lines");
    }
    return size;
  }

  private void setUp(Entry entry) {
    switch (entry.name) {
      case "AB" -> add(entry, Colour.BLACK);
      case "AW" -> add(entry, Colour.WHITE);
      case "AE" -> add(entry, Colour.EMPTY);
      case "PL" -> take(entry, new Step.Turn(isWhite(entry) ? Colour.WHITE : Colour.BLACK));
      case "GM" -> {
        if (!entry.value().matches("(?i)0*1?|go")) {
          throw fault(entry, entry.value(), "is a game other than Go");
        }
      }
      default -> note(entry);
    }
  }

  private void note(Entry entry) {
    if (INFORMATION.contains(entry.name) && !entry.value().isEmpty()) {
      String line = BLANKS.matcher(entry.value()).replaceAll(" ");
      information.putIfAbsent(
          entry.name,
          line.length() > MAX_INFORMATION ? line.substring(0, MAX_INFORMATION - 1) + "…" : line);
    }
  }

  /** Adds single points and rectangles such as {@code aa:cd}. */
  private void add(Entry entry, Colour colour) {
    for (String value : entry.values) {
      String[] corners = value.split(":", 2);
      if (isPass(value)) {
        continue;
      }
      int first = point(entry, corners[0]);
      int last = point(entry, corners[corners.length - 1]);
      for (int y : between(Points.y(first), Points.y(last))) {
        for (int x : between(Points.x(first), Points.x(last))) {
          take(entry, new Step.Setup(colour, Points.at(x, y)));
        }
      }
    }
  }

  private static int[] between(int one, int other) {
    return IntStream.rangeClosed(Math.min(one, other), Math.max(one, other)).toArray();
  }

  private void play(Entry entry) {
    if (entry.name.equals("B") || entry.name.equals("W")) {
      int point = isPass(entry.value()) ? Points.PASS : point(entry, entry.value());
      if (point != Points.PASS && !situation.board().isEmpty(point)) {
        int number = situation.moves().size() + 1;
        throw fault(entry, entry.value(), "(move " + number + ") is on an occupied point");
      }
      take(entry, new Step.Move(entry.name.equals("B") ? Colour.BLACK : Colour.WHITE, point));
    }
  }

  private void take(Entry entry, Step step) {
    if (situation.steps().size() == MAX_STEPS) {
      throw new Fault(entry.offset, "more than the limit of 100,000 moves and set-up stones");
    }
    situation.apply(step);
  }

  static boolean isPass(String value) {
    String text = value.strip();
    return text.isEmpty() || text.equalsIgnoreCase("tt") || text.equalsIgnoreCase("pass");
  }

  private int point(Entry entry, String value) {
    String text = value.strip().toLowerCase(Locale.ROOT);
    int size = situation.size();
    int point =
        text.length() == 2
            ? Points.within(size, text.charAt(0) - 'a', text.charAt(1) - 'a')
            : Points.PASS;
    if (point == Points.PASS) {
      throw fault(entry, value, "is not a point of a board of " + size + " lines");
    }
    return point;
  }

  private static Fault fault(Entry entry, String value, String reason) {
    String shown = value.length() > 12 ? value.substring(0, 12) + "..." : value;
    return new Fault(
        entry.offset, entry.name + "[" + BLANKS.matcher(shown).replaceAll(" ") + "] " + reason);
  }
}
