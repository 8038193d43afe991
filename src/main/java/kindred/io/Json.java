package kindred.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;

/** Writes records, lists, maps, strings and numbers as JSON, and reads back what Kindred stored. */
public final class Json {
  private Json() {}

  /** Reads a document, or says where it stops being what it should be, such as "a manifest". */
  public static JsonNode read(Text text, String expected) {
    try {
      return new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(text.content());
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() == null ? JsonLocation.NA : e.getLocation();
      throw new InputException(
          new Position(text.name(), at.getLineNr(), at.getColumnNr()),
          "this is not " + expected + ", or it is cut short: bad JSON",
          e);
    }
  }

  /** Returns a value as an indented JSON document. */
  public static String write(Object value) {
    try {
      return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
