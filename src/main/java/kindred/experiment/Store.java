package kindred.experiment;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import kindred.io.AtomicFiles;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Json;
import kindred.io.Position;
import kindred.io.Text;
import kindred.io.Version;

/**
 * The folder of an experiment: {@code manifest.json}, which says what the results depend on, and
 * under {@code results/} one JSON file a job, written whole as it finishes. Results are records,
 * lists, maps, strings and numbers.
 */
public final class Store<R> {
  private static final Version VERSION = new Version("experiment", 1);
  private static final String FORMAT_FIELD = "experimentFormat";
  private static final String STORED = "a file that an experiment stored";
  private static final int DIFFERENCES_SHOWN = 5;

  private final ObjectMapper json =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .setDefaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
  private final Path folder;
  private final Path manifestFile;
  private final Path results;
  private final Class<R> type;

  private Store(Path folder, Class<R> type) {
    this.folder = folder;
    this.manifestFile = folder.resolve("manifest.json");
    this.results = folder.resolve("results");
    this.type = type;
  }

  /**
   * Starts an experiment in a folder, or resumes the one there if this version of Kindred made it
   * with the same settings. Otherwise throws {@link InputException}, having written nothing.
   *
   * @param settings all that results depend on besides their jobs' ids: options, hashes of inputs
   */
  public static <R> Store<R> open(Path folder, Map<String, ?> settings, Class<R> type) {
    Store<R> store = new Store<>(folder, type);
    store.claim(settings);
    return store;
  }

  /** Opens the folder of an earlier experiment, whatever its settings were. */
  public static <R> Store<R> existing(Path folder, Class<R> type) {
    Store<R> store = new Store<>(folder, type);
    store.manifest();
    return store;
  }

  /** Returns the manifest, with the fields {@code kindred} (a version) and {@code settings}. */
  public JsonNode manifest() {
    return read(manifestFile);
  }

  /** Returns every stored outcome, in order of id. */
  public List<Outcome<R>> outcomes() {
    return resultFiles().stream()
        .map(this::load)
        .sorted(Comparator.comparing(Outcome::id))
        .toList();
  }

  /** Returns a job's result. A failure is not one, so that a failed job is tried again. */
  Optional<R> result(String id) {
    return Files.exists(file(id)) && load(file(id)) instanceof Outcome.Done<R> done
        ? Optional.of(done.result())
        : Optional.empty();
  }

  void save(Outcome<R> outcome) {
    ObjectNode entry =
        json.createObjectNode().put(FORMAT_FIELD, VERSION.number()).put("id", outcome.id());
    if (outcome instanceof Outcome.Done<R> done) {
      entry.putPOJO("result", done.result());
    } else if (outcome instanceof Outcome.Failed<R> failed) {
      entry.put("failure", failed.reason());
    }
    AtomicFiles.write(file(outcome.id()), written(entry));
  }

  private void claim(Map<String, ?> settings) {
    String version = Text.bundled("kindred/version.txt").content().strip();
    ObjectNode fields =
        json.createObjectNode().put(FORMAT_FIELD, VERSION.number()).put("kindred", version);
    Text wanted = new Text("manifest", written(fields.putPOJO("settings", settings)));
    if (Files.exists(manifestFile)) {
      requireNoDifference(manifest(), parse(wanted));
    } else if (resultFiles().isEmpty()) {
      AtomicFiles.write(manifestFile, wanted.content());
    } else {
      throw new InputException(
          Position.of(folder), "holds results but no manifest; use another folder");
    }
  }

  private void requireNoDifference(JsonNode stored, JsonNode wanted) {
    List<String> differences = new ArrayList<>();
    compare("Kindred's version", stored.path("kindred"), wanted.path("kindred"), differences);
    compare("", stored.path("settings"), wanted.path("settings"), differences);
    if (!differences.isEmpty()) {
      int shown = Math.min(differences.size(), DIFFERENCES_SHOWN);
      String more =
          shown < differences.size() ? "; and " + (differences.size() - shown) + " more" : "";
      throw new InputException(
          Position.of(folder),
          "holds a different experiment (%s%s); use another folder, or delete this one"
              .formatted(String.join("; ", differences.subList(0, shown)), more));
    }
  }

  private static void compare(String path, JsonNode stored, JsonNode wanted, List<String> found) {
    if (stored.isObject() && wanted.isObject()) {
      Set<String> names = new TreeSet<>();
      stored.fieldNames().forEachRemaining(names::add);
      wanted.fieldNames().forEachRemaining(names::add);
      for (String name : names) {
        compare((path + " " + name).strip(), stored.path(name), wanted.path(name), found);
      }
    } else if (!stored.equals(wanted)) {
      found.add(path + " was " + brief(stored) + " and is now " + brief(wanted));
    }
  }

  private static String brief(JsonNode value) {
    String text = value.isMissingNode() ? "absent" : value.toString();
    return text.length() > 40 ? text.substring(0, 37) + "..." : text;
  }

  /** Names a file after an id, with a hash that keeps apart ids that differ in case or symbols. */
  private Path file(String id) {
    String plain = id.replaceAll("[^A-Za-z0-9_-]", "_");
    String hash = new Text("id", id).sha256().substring(0, 12);
    return results.resolve(plain.substring(0, Math.min(plain.length(), 80)) + "-" + hash + ".json");
  }

  private List<Path> resultFiles() {
    return Files.isDirectory(results)
        ? Folders.files(results, 1).stream()
            .filter(file -> file.toString().endsWith(".json"))
            .toList()
        : List.of();
  }

  private Outcome<R> load(Path file) {
    JsonNode entry = read(file);
    String id = entry.path("id").asText();
    if (entry.has("failure")) {
      return new Outcome.Failed<>(id, entry.path("failure").asText());
    }
    String advice = "not a result of this experiment; delete it to run its job again";
    if (!entry.hasNonNull("result")) {
      throw new InputException(Position.of(file), advice);
    }
    try {
      return new Outcome.Done<>(id, json.treeToValue(entry.get("result"), type));
    } catch (JsonProcessingException e) {
      throw new InputException(Position.of(file), advice, e);
    }
  }

  private static JsonNode read(Path file) {
    JsonNode stored = parse(Text.read(file));
    if (!stored.has(FORMAT_FIELD)) {
      throw new InputException(Position.of(file), "this is not " + STORED);
    }
    VERSION.require(stored.path(FORMAT_FIELD).asText(), Position.of(file));
    return stored;
  }

  private static JsonNode parse(Text text) {
    return Json.read(text, STORED);
  }

  private String written(JsonNode node) {
    try {
      return json.writeValueAsString(node) + "\n";
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
