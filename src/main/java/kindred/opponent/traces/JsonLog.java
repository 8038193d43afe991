package kindred.opponent.traces;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.term.Term;
import kindred.term.Terms;

/** Reads a log with a JSON object for each state, one a line or all in one document. */
public final class JsonLog {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  /** The parts of Jackson's messages that speak of Jackson. */
  private static final String JARGON =
      "(?s), from `[^`]*`| \\(code [^)]*\\)| \\((start marker|for \\w+ starting|not recognized).*|: enable `.*";

  private JsonLog() {}

  /** Reads a log, or a microRTS trace if the first object is one. */
  static Trace read(Text text) {
    Map<Position, JsonNode> values = values(text, 0);
    Optional<JsonNode> engine =
        values.values().stream()
            .limit(1)
            .filter(node -> node.path("entries").path(0).has("pgs"))
            .findFirst();
    if (values.size() == 1 && engine.isEmpty()) {
      values.replaceAll((position, document) -> JsonLayouts.states(document));
    }
    return engine
        .map(document -> MicroRtsReader.readJson(text, document))
        .orElseGet(() -> LogRow.trace(text.name(), rows(values)));
  }

  /** Reads the rows of a part of a log, which comes after some number of lines. */
  public static List<LogRow> rows(Text part, int linesBefore) {
    return rows(values(part, linesBefore));
  }

  private static Map<Position, JsonNode> values(Text text, int linesBefore) {
    Map<Position, JsonNode> values = new LinkedHashMap<>();
    try (JsonParser parser = JSON.createParser(text.content())) {
      while (parser.nextToken() != null) {
        Trace.requireWithinLimit(text.name(), values.size()); // One more may declare the version.
        var start = parser.currentTokenLocation();
        values.put(
            new Position(text.name(), linesBefore + start.getLineNr(), start.getColumnNr()),
            JSON.readTree(parser));
      }
      return values;
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 0 : linesBefore + e.getLocation().getLineNr();
      throw new InputException(
          new Position(text.name(), line, 0),
          "bad JSON: " + e.getOriginalMessage().replaceAll(JARGON, ""),
          e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<LogRow> rows(Map<Position, JsonNode> values) {
    List<LogRow> rows = new ArrayList<>();
    values.forEach(
        (position, value) ->
            (value.isArray() ? value : List.of(value))
                .forEach(node -> rows.add(row(node, position))));
    return rows;
  }

  private static LogRow row(JsonNode node, Position position) {
    if (!node.isObject()) {
      throw new InputException(
          position, "each state is a JSON object, such as {\"action\": \"wait\"}");
    }
    LogRow row = new LogRow(position);
    node.properties()
        .forEach(field -> put(row, field.getKey().toLowerCase(Locale.ROOT), field.getValue()));
    return row;
  }

  private static void put(LogRow row, String name, JsonNode value) {
    if (LogRow.isAnswer(name) || (value.isContainerNode() && value.isEmpty())) {
      return;
    }
    if (value.isValueNode()) {
      row.put(name, text(value));
    } else if (name.equals("action")) {
      row.addAction(term(value));
    } else if (value.isObject()) {
      String prefix = name.equals("state") ? "" : name + ".";
      value
          .properties()
          .forEach(
              field ->
                  put(row, prefix + field.getKey().toLowerCase(Locale.ROOT), field.getValue()));
    } else {
      for (int i = 0; i < value.size(); i++) {
        putItem(row, name, i, value.get(i));
      }
    }
  }

  /** Returns a value as text, which is empty for {@code null} and for what is no finite number. */
  private static String text(JsonNode value) {
    boolean isMissing = value.isNull() || (value.isNumber() && !Double.isFinite(value.asDouble()));
    return isMissing ? "" : value.asText();
  }

  private static void putItem(LogRow row, String name, int index, JsonNode item) {
    if (item.isNull()) {
      return;
    }
    if (name.equals("actions")) {
      row.addAction(term(item));
    } else if (name.equals("facts")) {
      row.addFact(term(item));
    } else if (item.isNumber()) {
      row.put(name + "." + index, text(item));
    } else {
      row.addFact(Terms.term(name, item.isValueNode() ? List.of(term(item)) : parts(item)));
    }
  }

  /** Returns a value as a term. The first part of an array or an object is its functor. */
  private static Term term(JsonNode value) {
    if (value.isValueNode()) {
      return FieldValues.compound(value.asText());
    }
    List<Term> parts = parts(value);
    return parts.isEmpty()
        ? TraceFrame.NONE
        : Terms.term(parts.get(0).name(), parts.subList(1, parts.size()));
  }

  /** Returns an array's items, or an object's values: its type or name, then the rest by key. */
  private static List<Term> parts(JsonNode value) {
    Stream<JsonNode> parts =
        value.isArray()
            ? value.valueStream()
            : value
                .propertyStream()
                .sorted(
                    Comparator.comparing(
                        field -> field.getKey().matches("type|name") ? "" : field.getKey()))
                .map(Map.Entry::getValue);
    return parts.map(JsonLog::term).toList();
  }
}
