package kindred.opponent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Json;
import kindred.io.Position;
import kindred.io.Text;
import kindred.io.Version;
import kindred.opponent.rules.PredictionRule;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.StrategyModel;
import kindred.opponent.traces.TraceKind;
import kindred.prolog.Notation;
import kindred.term.Term;

/** The saved form of a {@link OpponentModel}: JSON, in which rules and theories are Prolog text. */
final class ModelFile {
  private static final String FORMAT = "kindred opponent model";
  private static final Version VERSION = new Version("opponent model", 1);

  private ModelFile() {}

  static String write(OpponentModel model) {
    var root = new ObjectMapper().createObjectNode();
    root.put("format", FORMAT).put("version", VERSION.number()).put("domain", model.domain.label());
    model.observer.player.ifPresent(player -> root.put("player", player));
    model.observer.gameText.ifPresent(game -> root.putPOJO("game", portable(game)));
    root.putPOJO("theories", model.observer.theories.stream().map(ModelFile::portable).toList());
    var strategies = root.putArray("strategies");
    for (StrategyModel strategy : model.strategies) {
      var saved =
          strategies
              .addObject()
              .put("name", strategy.name())
              .put("usualLength", strategy.usualLength());
      if (Double.isFinite(strategy.usualSurprise())) {
        saved.put("usualSurprise", strategy.usualSurprise());
      }
      saved.putPOJO("events", strategy.predictors().stream().map(SavedEvent::new).toList());
    }
    return Json.write(root) + "\n";
  }

  private static Text portable(Text text) {
    return new Text(text.name().replaceFirst(".*[/\\\\]", ""), text.content());
  }

  record SavedEvent(String event, List<SavedRule> rules, int missed, int quiet) {
    SavedEvent(Predictor predictor) {
      this(
          Notation.STANDARD.print(predictor.event()),
          predictor.clues().stream()
              .map(c -> new SavedRule(c.text(), c.right(), c.wrong()))
              .toList(),
          predictor.missed(),
          predictor.quiet());
    }
  }

  record SavedRule(String rule, int right, int wrong) {}

  static OpponentModel read(Text text) {
    Position position = Position.of(text.name());
    JsonNode root = Json.read(text, "a model that opponent learn saved");
    if (!root.path("format").asText().equals(FORMAT)) {
      throw new InputException(position, "this is not a model that opponent learn saved");
    }
    VERSION.require(root.path("version").asText(), position);
    return model(root, position);
  }

  private static OpponentModel model(JsonNode root, Position position) {
    try {
      Observer observer =
          new Observer(
              field(root, "theories").valueStream().map(ModelFile::text).toList(),
              root.optional("player").map(JsonNode::asText),
              root.optional("game").map(ModelFile::text));
      List<StrategyModel> strategies =
          field(root, "strategies").valueStream().map(ModelFile::strategy).toList();
      require(!strategies.isEmpty(), "it has no strategy");
      return new OpponentModel(observer, domain(field(root, "domain").asText()), strategies);
    } catch (InputException e) {
      throw new InputException(position, "this model is damaged: " + e.getMessage(), e);
    }
  }

  private static JsonNode field(JsonNode saved, String name) {
    require(saved.has(name), "the field " + name + " is missing");
    return saved.get(name);
  }

  private static TraceKind domain(String label) {
    return Stream.of(TraceKind.values())
        .filter(domain -> domain.label().equalsIgnoreCase(label))
        .findFirst()
        .orElseThrow(() -> new InputException("there is no domain '" + label + "'"));
  }

  private static Text text(JsonNode saved) {
    return new Text(field(saved, "name").asText(), field(saved, "content").asText());
  }

  private static StrategyModel strategy(JsonNode saved) {
    List<Predictor> predictors =
        field(saved, "events").valueStream().map(ModelFile::predictor).toList();
    require(
        predictors.stream().map(Predictor::event).distinct().count() == predictors.size(),
        "an event is listed twice");
    return new StrategyModel(
        field(saved, "name").asText(),
        predictors,
        Math.max(1, field(saved, "usualLength").asDouble()),
        saved.path("usualSurprise").asDouble(Double.POSITIVE_INFINITY));
  }

  private static Predictor predictor(JsonNode saved) {
    Term event = Notation.STANDARD.parse(field(saved, "event").asText());
    require(
        event.is(Predictor.DOES, 1) || event.is(Predictor.NEXT, 1), "an event is does/1 or next/1");
    List<PredictionRule> clues =
        field(saved, "rules")
            .valueStream()
            .map(
                rule ->
                    new PredictionRule(
                        Notation.STANDARD.parse(field(rule, "rule").asText()),
                        count(rule, "right"),
                        count(rule, "wrong")))
            .toList();
    return new Predictor(event, clues, count(saved, "missed"), count(saved, "quiet"));
  }

  private static int count(JsonNode saved, String name) {
    require(
        field(saved, name).isInt() && field(saved, name).asInt() >= 0, name + " is not a count");
    return field(saved, name).asInt();
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new InputException(otherwise);
    }
  }
}
