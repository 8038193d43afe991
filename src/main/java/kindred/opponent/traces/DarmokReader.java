package kindred.opponent.traces;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/** Reads a trace of Darmok 2, in which each state but the first lists only what has changed. */
final class DarmokReader {
  private static final Set<String> PLACED = Set.of("type", "owner", "x", "y", "entityID");
  private static final Set<String> NAMING = Set.of("actionID", "playerID", "entityID");
  private static final double CELL = 16;

  private final List<TraceFrame> frames = new ArrayList<>();
  private final Set<Term> players = new TreeSet<>();
  private final List<String> rows = new ArrayList<>();
  private Map<String, Map<String, Term>> entities = Map.of();
  private List<Term> tiles = List.of();
  private double cell = CELL;
  private boolean battleCity;

  private DarmokReader() {}

  static Trace read(Text text) {
    DarmokReader reader = new DarmokReader();
    XmlElement.forEach(text, Set.of("entry"), reader::enter);
    return new Trace(
        text.name(),
        reader.battleCity ? TraceKind.BATTLECITY : TraceKind.DARMOK,
        List.copyOf(reader.players),
        reader.frames);
  }

  private void enter(XmlElement entry) {
    if (entry.all("gamestate").findAny().isPresent()) {
      Map<String, Map<String, Term>> present = new LinkedHashMap<>();
      entry
          .all("gamestate")
          .flatMap(state -> state.all("entity"))
          .forEach(entity -> present.put(entity.attribute("id"), updated(entity)));
      entities = present;
    }
    List<Term> facts = new ArrayList<>(tiles);
    entities.forEach((id, fields) -> describe(FieldValues.of(id), fields, facts));
    List<Term> orders =
        entry.children().stream()
            .filter(child -> child.name().equalsIgnoreCase("action"))
            .map(this::order)
            .toList();
    frames.add(new TraceFrame(FieldValues.of(entry.attribute("time")), facts, orders));
    Trace.requireWithinLimit(entry.position().file(), frames.size());
  }

  private Map<String, Term> updated(XmlElement entity) {
    Map<String, Term> fields =
        new LinkedHashMap<>(entities.getOrDefault(entity.attribute("id"), Map.of()));
    for (XmlElement field : entity.children()) {
      if (field.name().equals("background")) {
        redraw(field.children());
      } else if (field.children().isEmpty()) {
        fields.put(field.name(), FieldValues.of(field.text()));
      }
    }
    if (!fields.containsKey("type")) {
      throw new InputException(entity.position(), "this entity is new, and has no type");
    }
    double width = FieldValues.number(fields.getOrDefault("cell-width", TraceFrame.NONE));
    cell = width > 0 ? width : cell;
    return fields;
  }

  private void redraw(List<XmlElement> changes) {
    if (changes.stream().allMatch(row -> row.text().isEmpty())) {
      return;
    }
    tiles = new ArrayList<>();
    for (int y = 0; y < changes.size(); y++) {
      if (y == rows.size()) {
        rows.add("");
      }
      String row = changes.get(y).text().isEmpty() ? rows.get(y) : changes.get(y).text();
      rows.set(y, row);
      for (int x = 0; x < row.length(); x++) {
        if (row.charAt(x) != '.') {
          tiles.add(Struct.of("tile", Int.of(x), Int.of(y), new Atom(row.substring(x, x + 1))));
        }
      }
    }
  }

  private void describe(Term id, Map<String, Term> fields, List<Term> facts) {
    Term type = fields.getOrDefault("type", TraceFrame.NONE);
    if (type.is("map", 0)) {
      return;
    }
    battleCity |= type.name().startsWith("BCO");
    Term owner = fields.getOrDefault("owner", TraceFrame.NONE);
    if (!Set.of("none", "null", "").contains(owner.name())) {
      players.add(owner);
    }
    facts.add(
        Struct.of("entity", id, type, owner, inCells(fields.get("x")), inCells(fields.get("y"))));
    fields.forEach(
        (name, value) -> {
          if (!PLACED.contains(name)) {
            facts.add(Struct.of("field", id, new Atom(name), value));
          }
        });
  }

  private Term inCells(@Nullable Term pixels) {
    return Int.of(pixels == null ? 0 : Math.round(FieldValues.number(pixels) / cell));
  }

  private Term order(XmlElement action) {
    Map<String, Term> parameters = new LinkedHashMap<>();
    action
        .all("parameter")
        .forEach(p -> parameters.put(p.attribute("name"), FieldValues.of(p.text())));
    Term player = parameters.getOrDefault("playerID", TraceFrame.NONE);
    Term unit = parameters.getOrDefault("entityID", TraceFrame.NONE);
    parameters.keySet().removeAll(NAMING);
    String type = action.attribute("type");
    String name = type.substring(type.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    if (!player.equals(TraceFrame.NONE)) {
      players.add(player);
    }
    return TraceFrame.order(player, unit, Terms.term(name, List.copyOf(parameters.values())));
  }
}
