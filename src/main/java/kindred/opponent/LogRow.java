package kindred.opponent;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import kindred.io.Position;
import kindred.io.Version;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;

/** One row of a CSV or JSON Lines log, as it is gathered: a state, and what a player does in it. */
final class LogRow {
  /** The player of a log that names none. */
  static final Term SOLE_PLAYER = new Atom("player");

  static final Version VERSION = new Version("trace", 1);

  /** How programs and spreadsheets write that there is no value. */
  private static final Pattern MISSING =
      Pattern.compile("NA|<NA>|(?i:nan|null|n/a|[-+]?inf(inity)?)|#[A-Z][A-Z/0]*[!?]|#N/A");

  private static final MathContext ONE_DIGIT = new MathContext(1);

  private final List<Term> facts = new ArrayList<>();
  private final List<Term> actions = new ArrayList<>();
  private final Position position;
  private Term time;
  private Term player = SOLE_PLAYER;

  LogRow(Position position) {
    this.position = position;
    time = Int.of(position.line());
  }

  /** Takes a field. Those that are not the time, player, action or facts describe the state. */
  void put(String column, String written) {
    if (written.isBlank() || MISSING.matcher(written.strip()).matches()) {
      return;
    }
    String name = column.strip().toLowerCase(Locale.ROOT);
    switch (name) {
      case "time", "t", "tick", "turn", "step", "frame", "cycle", "timestamp" ->
          time = Values.of(written);
      case "player" -> player = Values.of(written);
      case "action", "actions" -> actions.addAll(terms(written));
      case "fact", "facts" -> terms(written).forEach(this::addFact);
      case "kindred-trace" -> VERSION.require(written.strip(), position);
      case "strategy", "label" -> {} // The answer must not be among the attributes.
      default -> addValue(new Atom(name), Values.of(written));
    }
  }

  /** Cuts a field at each semicolon, and after each term that ends in a parenthesis. */
  private static List<Term> terms(String written) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int i = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0 && (c == ';' || c == ')')) {
        parts.add(written.substring(start, c == ';' ? i : i + 1));
        start = i + 1;
      }
    }
    parts.add(written.substring(start));
    return parts.stream()
        .map(part -> part.replaceFirst("^[\\s\\h,]+", ""))
        .filter(part -> !part.isBlank())
        .map(Values::compound)
        .toList();
  }

  void addFact(Term fact) {
    facts.add(Struct.of("fact", fact));
  }

  void addAction(Term action) {
    actions.add(action);
  }

  private void addValue(Term column, Term value) {
    facts.add(Struct.of("value", column, value));
    if (!Double.isNaN(Values.number(value))) {
      double rounded = BigDecimal.valueOf(Values.number(value)).round(ONE_DIGIT).doubleValue();
      facts.add(Struct.of("about", column, Double.isFinite(rounded) ? Values.of(rounded) : value));
    }
  }

  boolean isEmpty() {
    return facts.isEmpty() && actions.isEmpty();
  }

  Term player() {
    return player;
  }

  Frame frame() {
    return new Frame(
        time,
        facts,
        actions.stream().map(action -> Frame.order(player, Frame.NONE, action)).toList());
  }

  /** Returns the trace of some rows. Its players, in any letter case, are in alphabetical order. */
  static Trace trace(String name, List<LogRow> all) {
    List<LogRow> rows = all.stream().filter(row -> !row.isEmpty()).toList();
    Map<String, Term> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (LogRow row : rows) {
      row.player = spellings.computeIfAbsent(row.player.name(), first -> row.player);
    }
    Set<Term> players = new TreeSet<>(rows.stream().map(LogRow::player).toList());
    if (players.size() > 1) {
      players.remove(SOLE_PLAYER);
    }
    return new Trace(
        name, Domain.LOG, List.copyOf(players), rows.stream().map(LogRow::frame).toList());
  }
}
