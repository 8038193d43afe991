package kindred.opponent.traces;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.io.Position;
import kindred.io.Version;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;

/** One row of a CSV or JSON Lines log, as it is gathered: a state, and what a player does in it. */
public final class LogRow {
  /** The player of a log that names none. */
  public static final Term SOLE_PLAYER = new Atom("player");

  static final Version VERSION = new Version("trace", 1);

  private static final Pattern ANSWER = Pattern.compile("(?s)(strategy|label)(\\..*)?");

  /** How a compound term opens, as opposed to words with a remark in parentheses. */
  private static final Pattern TERM = Pattern.compile("[\\s\\h,]{0,200}+[^\\s\\h(]{0,200}+\\(");

  private static final Pattern PUNCTUATION = Pattern.compile("\\h*+(,|\\.(?!\\S))");

  private static final MathContext ONE_DIGIT = new MathContext(1);

  private final List<Term> facts = new ArrayList<>();
  private final List<Term> actions = new ArrayList<>();
  private final Map<String, Term> clocks = new LinkedHashMap<>();
  private final Position position;
  private Term time;
  private Term player = SOLE_PLAYER;

  LogRow(Position position) {
    this.position = position;
    time = Int.of(position.line());
  }

  /** Takes a field. Those that are not the time, player, action or facts describe the state. */
  void put(String column, String written) {
    String name = column.strip().toLowerCase(Locale.ROOT);
    if (isAnswer(name) || written.isBlank()) {
      return;
    }
    switch (name) {
      case "time", "t", "tick", "turn", "step", "frame", "cycle", "timestamp" -> {
        time = FieldValues.of(written);
        clocks.put(name, time);
      }
      case "player" -> player = FieldValues.of(written);
      case "action", "actions" -> actions.addAll(terms(written));
      case "fact", "facts" -> terms(written).forEach(this::addFact);
      case "kindred-trace" -> VERSION.require(written.strip(), position);
      default -> addValue(new Atom(name), FieldValues.of(written));
    }
  }

  /** Tells whether a column names the strategy, which must not be among the attributes. */
  static boolean isAnswer(String column) {
    return ANSWER.matcher(column).matches();
  }

  /** Cuts a field at each semicolon, and at each parenthesis that closes a term or a phrase. */
  private static List<Term> terms(String written) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int i = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0 && c == ';') {
        parts.add(written.substring(start, i));
        start = i + 1;
      } else if (depth == 0 && c == ')') {
        Matcher mark = PUNCTUATION.matcher(written).region(i + 1, written.length());
        boolean marked = mark.lookingAt();
        if (marked || TERM.matcher(written).region(start, i).lookingAt()) {
          parts.add(written.substring(start, i + 1));
          start = marked ? mark.end() : i + 1;
        }
      }
    }
    parts.add(written.substring(start));
    return parts.stream()
        .map(part -> part.replaceFirst("^[\\s\\h,]+", ""))
        .filter(part -> !part.isBlank())
        .map(FieldValues::compound)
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
    if (!Double.isNaN(FieldValues.number(value))) {
      double rounded = BigDecimal.valueOf(FieldValues.number(value)).round(ONE_DIGIT).doubleValue();
      facts.add(
          Struct.of("about", column, Double.isFinite(rounded) ? FieldValues.of(rounded) : value));
    }
  }

  public boolean isEmpty() {
    return facts.isEmpty() && actions.isEmpty();
  }

  /** Returns its time by each clock column that it fills. */
  Map<String, Term> clocks() {
    return clocks;
  }

  public Term player() {
    return player;
  }

  /** Spells the player as a map already does, or else adds this spelling to it. */
  public void respell(Map<String, Term> spellings) {
    player = spellings.computeIfAbsent(player.name(), first -> player);
  }

  public TraceFrame frame() {
    return new TraceFrame(
        time,
        facts,
        actions.stream().map(action -> TraceFrame.order(player, TraceFrame.NONE, action)).toList());
  }

  /** Returns the trace of some rows. Its players, in any letter case, are in alphabetical order. */
  static Trace trace(String name, List<LogRow> all) {
    List<LogRow> rows = all.stream().filter(row -> !row.isEmpty()).toList();
    Map<String, Term> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    rows.forEach(row -> row.respell(spellings));
    Set<Term> players = new TreeSet<>(rows.stream().map(LogRow::player).toList());
    if (players.size() > 1) {
      players.remove(SOLE_PLAYER);
    }
    return new Trace(
        name,
        TraceKind.LOG,
        List.copyOf(players),
        ClockOrder.of(rows).stream().map(LogRow::frame).toList());
  }
}
