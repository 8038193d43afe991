package kindred.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.induction.Confusion;
import kindred.induction.Definition;
import kindred.induction.Rule;
import kindred.induction.Rule.Decision;
import kindred.induction.Rule.Gain;
import kindred.prolog.Notation;
import kindred.report.Table;
import kindred.term.Indicator;

/** What {@code induce} prints: a Prolog file with its scores in comments, or JSON. */
record InduceOutput(List<Definition> definitions, List<Confusion> folds, List<String> warnings) {

  String text() {
    StringBuilder text = new StringBuilder();
    for (Definition definition : definitions) {
      definition.directives().forEach(directive -> text.append(directive).append("\n\n"));
      for (Rule rule : definition.rules()) {
        rule.explanation().forEach(decision -> text.append(comment(explain(decision))));
        boolean invented = !Indicator.of(rule.head()).equals(definition.predicate());
        text.append(
            comment(
                invented
                    ? "invented"
                    : "covers %d positive and %d negative; Laplace accuracy %.3f"
                        .formatted(rule.positives(), rule.negatives(), rule.laplace())));
        text.append(Notation.STANDARD.printClause(rule.clause())).append("\n\n");
      }
      definition
          .notes()
          .forEach(note -> text.append(comment(definition.predicate() + ": " + note)));
    }
    text.append(comment(scores("train", total(Definition::train))));
    if (total(Definition::test).total() > 0) {
      text.append(comment(scores("test", total(Definition::test))));
    }
    if (!folds.isEmpty()) {
      text.append(comment(scores(folds.size() + "-fold cross-validation", pooled())));
    }
    return text.toString();
  }

  private static String explain(Decision decision) {
    Table table = new Table("", "gain", "positive", "negative", "literals");
    String mark = "  taken";
    for (Gain candidate : decision.candidates()) {
      table.row(
          mark,
          candidate.gain(),
          candidate.positives(),
          candidate.negatives(),
          candidate.literals());
      mark = "";
    }
    return "growing %s (%d positive, %d negative)\n%s"
        .formatted(decision.clause(), decision.positives(), decision.negatives(), table.text());
  }

  private static String scores(String name, Confusion counts) {
    return "%s: %.1f%% of %d right (tp %d, fp %d, tn %d, fn %d)"
        .formatted(
            name,
            counts.total() == 0 ? 0 : 100 * counts.accuracy(),
            counts.total(),
            counts.tp(),
            counts.fp(),
            counts.tn(),
            counts.fn());
  }

  private static String comment(String text) {
    return text.lines().map(line -> "% " + line + "\n").collect(Collectors.joining());
  }

  private Confusion total(Function<Definition, Confusion> part) {
    return definitions.stream().map(part).reduce(Confusion.NONE, Confusion::plus);
  }

  private Confusion pooled() {
    return folds.stream().reduce(Confusion.NONE, Confusion::plus);
  }

  Map<String, Object> document() {
    List<Rule> rules =
        definitions.stream().flatMap(definition -> definition.rules().stream()).toList();
    Map<String, Object> document = new LinkedHashMap<>();
    Stream<String> directives =
        definitions.stream().flatMap(definition -> definition.directives().stream());
    document.put("clauses", Stream.concat(directives, rules.stream().map(Rule::text)).toList());
    document.put("train", total(Definition::train));
    document.put("test", total(Definition::test));
    if (!folds.isEmpty()) {
      document.put("crossValidation", pooled());
      document.put("folds", folds);
    }
    document.put("coverage", rules.stream().map(Coverage::new).toList());
    document.put(
        "notes",
        definitions.stream()
            .flatMap(d -> d.notes().stream().map(note -> d.predicate() + ": " + note))
            .toList());
    document.put("warnings", warnings);
    return document;
  }

  record Coverage(int positives, int negatives, double laplace, List<Decision> explanation) {
    Coverage(Rule rule) {
      this(rule.positives(), rule.negatives(), rule.laplace(), rule.explanation());
    }
  }
}
