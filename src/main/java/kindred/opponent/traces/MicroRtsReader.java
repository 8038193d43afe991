package kindred.opponent.traces;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** Reads a trace of microRTS, in its XML or its JSON. */
final class MicroRtsReader {
  private static final String UNIT_TYPE = "rts.units.UnitType";
  private static final String ENTRY = "rts.TraceEntry";
  private static final String STATE = "rts.PhysicalGameState";
  private static final String UNIT = "rts.units.Unit";
  private static final String PLAYER = "rts.Player";

  /** The XML element that each field of the JSON stands for. */
  private static final Map<String, String> TAGS =
      Map.of(
          "unitTypes",
          UNIT_TYPE,
          "entries",
          ENTRY,
          "pgs",
          STATE,
          "units",
          UNIT,
          "players",
          PLAYER,
          "actions",
          "action",
          "action",
          "UnitAction",
          "unitAction",
          "UnitAction");

  private static final List<String> VERBS =
      List.of("wait", "move", "harvest", "return", "produce", "attack");
  private static final List<String> WAYS = List.of("up", "right", "down", "left");
  private static final Pattern RUN = Pattern.compile("([AB])(\\d{0,6})");
  private static final int MAX_CELLS = 1 << 20;
  private static final int USUAL_CYCLES = 10;

  private final List<TraceFrame> frames = new ArrayList<>();
  private final Set<Term> players = new TreeSet<>();
  private final Map<String, XmlElement> types = new TreeMap<>();
  private final Map<Integer, Integer> busyUntil = new HashMap<>();
  private @Nullable List<Term> fixed;

  private MicroRtsReader() {}

  static Trace readXml(Text text) {
    MicroRtsReader reader = new MicroRtsReader();
    XmlElement.forEach(text, Set.of(UNIT_TYPE, ENTRY), reader::accept);
    return reader.trace(text);
  }

  static Trace readJson(Text text, JsonNode document) {
    MicroRtsReader reader = new MicroRtsReader();
    XmlElement trace = element("trace", document, Position.of(text.name()));
    Stream.concat(trace.all(UNIT_TYPE), trace.all(ENTRY)).forEach(reader::accept);
    return reader.trace(text);
  }

  private static XmlElement element(String name, JsonNode node, Position position) {
    Map<String, String> attributes = new HashMap<>();
    List<XmlElement> children = new ArrayList<>();
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      String tag = TAGS.getOrDefault(field.getKey(), field.getKey());
      if (field.getValue().isValueNode()) {
        attributes.put(field.getKey(), field.getValue().asText());
      } else if (field.getValue().isObject()) {
        children.add(element(tag, field.getValue(), position));
      } else {
        field.getValue().forEach(item -> children.add(element(tag, item, position)));
      }
    }
    return new XmlElement(name, attributes, children, "", position);
  }

  private Trace trace(Text text) {
    return new Trace(text.name(), TraceKind.MICRORTS, List.copyOf(players), frames);
  }

  private void accept(XmlElement element) {
    if (element.name().equals(UNIT_TYPE)) {
      types.put(element.attribute("name"), element);
    } else {
      enter(element);
    }
  }

  private void enter(XmlElement entry) {
    int time = entry.integer("time");
    XmlElement state =
        entry
            .all(STATE)
            .findFirst()
            .orElseThrow(() -> new InputException(entry.position(), "this entry has no state"));
    fixed = fixed == null ? fixedFacts(state) : fixed;
    List<Term> facts = new ArrayList<>(fixed);
    for (XmlElement player : state.all(PLAYER).toList()) {
      players.add(Int.of(player.integer("ID")));
      facts.add(
          Struct.of(
              "resources", Int.of(player.integer("ID")), Int.of(player.integer("resources"))));
    }
    Map<Integer, XmlElement> units = new HashMap<>();
    for (XmlElement unit : state.all(UNIT).toList()) {
      units.put(unit.integer("ID"), unit);
      describe(unit, time, facts);
    }
    List<Term> orders = new ArrayList<>();
    for (XmlElement action : entry.all("action").toList()) {
      XmlElement unit =
          units.get(action.integer(action.attributes().containsKey("ID") ? "ID" : "unitID"));
      if (unit != null) {
        action.all("UnitAction").forEach(order -> orders.add(order(unit, order, time)));
      }
    }
    frames.add(new TraceFrame(Int.of(time), facts, orders));
    Trace.requireWithinLimit(entry.position().file(), frames.size());
  }

  private List<Term> fixedFacts(XmlElement state) {
    int width = Math.max(1, state.integer("width"));
    List<Term> facts =
        new ArrayList<>(List.of(Struct.of("size", Int.of(width), Int.of(state.integer("height")))));
    String terrain =
        expanded(
            state
                .all("terrain")
                .map(XmlElement::text)
                .findFirst()
                .orElse(state.attributes().getOrDefault("terrain", "")));
    for (int cell = terrain.indexOf('1'); cell >= 0; cell = terrain.indexOf('1', cell + 1)) {
      facts.add(Struct.of("tile", Int.of(cell % width), Int.of(cell / width), new Atom("m")));
    }
    types.values().stream()
        .filter(type -> type.attributes().getOrDefault("canAttack", "").equals("true"))
        .forEach(
            type ->
                facts.add(
                    Struct.of(
                        "range",
                        name(type.attribute("name")),
                        Int.of(type.integer("attackRange")))));
    return facts;
  }

  /** Spells out terrain that is written in runs, with A for free cells and B for walls. */
  private static String expanded(String terrain) {
    StringBuilder cells = new StringBuilder();
    for (Matcher run = RUN.matcher(terrain); cells.length() < MAX_CELLS && run.find(); ) {
      cells.append(
          (run.group(1).equals("A") ? "0" : "1")
              .repeat(run.group(2).isEmpty() ? 1 : Integer.parseInt(run.group(2))));
    }
    return cells.isEmpty() ? terrain : cells.toString();
  }

  private static Term name(String type) {
    return new Atom(type.toLowerCase(Locale.ROOT));
  }

  private void describe(XmlElement unit, int time, List<Term> facts) {
    Term id = Int.of(unit.integer("ID"));
    facts.add(
        Struct.of(
            "unit",
            id,
            name(unit.attribute("type")),
            Int.of(unit.integer("player")),
            Int.of(unit.integer("x")),
            Int.of(unit.integer("y"))));
    facts.add(Struct.of("hit_points", id, Int.of(unit.integer("hitpoints"))));
    facts.add(Struct.of("carries", id, Int.of(unit.integer("resources"))));
    if (busyUntil.getOrDefault(unit.integer("ID"), 0) <= time) {
      facts.add(Struct.of("idle", id));
    }
  }

  private Term order(XmlElement unit, XmlElement action, int time) {
    int code = action.integer("type");
    if (code < 0 || code >= VERBS.size()) {
      throw new InputException(action.position(), "there is no action of type " + code);
    }
    String verb = VERBS.get(code);
    int parameter = action.attributes().containsKey("parameter") ? action.integer("parameter") : -1;
    Term way =
        parameter >= 0 && parameter < WAYS.size() ? new Atom(WAYS.get(parameter)) : TraceFrame.NONE;
    Term order =
        switch (verb) {
          case "wait" -> Struct.of(verb, Int.of(parameter));
          case "produce" -> Struct.of(verb, way, name(action.attribute("unitType")));
          case "attack" ->
              Struct.of(verb, Int.of(action.integer("x")), Int.of(action.integer("y")));
          default -> Struct.of(verb, way);
        };
    // A wait does not make a unit busy in the sense that matters: it is free to be given work.
    busyUntil.put(
        unit.integer("ID"), verb.equals("wait") ? time : time + duration(verb, unit, action));
    return TraceFrame.order(Int.of(unit.integer("player")), Int.of(unit.integer("ID")), order);
  }

  private int duration(String verb, XmlElement unit, XmlElement action) {
    XmlElement type =
        types.get(verb.equals("produce") ? action.attribute("unitType") : unit.attribute("type"));
    return type != null && type.attributes().containsKey(verb + "Time")
        ? type.integer(verb + "Time")
        : USUAL_CYCLES;
  }
}
