package kindred.cli.analogy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Correspondence;
import kindred.analogy.Generalisation;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Normalisation;
import kindred.analogy.Pool;
import kindred.analogy.Reminding;
import kindred.analogy.report.AnalogyReports;
import kindred.term.Term;

/** The results of the analogy commands as text and as JSON, each side in its file's syntax. */
record AnalogyOutput(CaseSyntax base, CaseSyntax target) {
  record MatchJson(
      String base,
      String target,
      int hypotheses,
      int kernels,
      boolean optimal,
      boolean truncated,
      List<MappingJson> mappings) {}

  record MappingJson(
      double score,
      Map<String, Double> normalized,
      List<List<String>> entities,
      List<FunctorJson> functors,
      List<List<String>> expressions,
      List<InferenceJson> inferences,
      List<InferenceJson> reverseInferences) {}

  record FunctorJson(String base, String target, String basis) {}

  record InferenceJson(String form, String source, double support, double extrapolation) {}

  record RetrievalJson(String probe, List<RemindingJson> remindings) {}

  record RemindingJson(
      String name, double score, double overlap, boolean truncated, List<MappingJson> mappings) {}

  record PoolJson(
      List<GeneralisationJson> generalizations, List<String> outliers, boolean truncated) {}

  record GeneralisationJson(
      String name,
      List<String> members,
      Map<String, List<String>> entities,
      List<FactJson> facts) {}

  record FactJson(String form, double probability) {}

  AnalogyReports report() {
    return new AnalogyReports(target);
  }

  String text(Match match, boolean explain) {
    StringBuilder text = new StringBuilder(match.base().name() + " -> " + match.target().name());
    text.append(match.mappings().isEmpty() ? ": no structure in common\n" : "\n");
    for (int i = 0; i < match.mappings().size(); i++) {
      Mapping mapping = match.mappings().get(i);
      text.append("\nMapping " + (i + 1) + ": " + AnalogyReports.scores(mapping));
      text.append(i == 0 && match.optimal() ? " (no mapping scores higher)\n" : "\n");
      text.append(text(mapping, explain));
    }
    return text + note(match.truncated());
  }

  private static String note(boolean truncated) {
    return truncated ? "\n" + Match.TRUNCATED : "";
  }

  private String text(Mapping mapping, boolean explain) {
    List<Inference> inferences = mapping.inferences();
    String text = report().pairs(mapping).text();
    text += inferences.isEmpty() ? "" : "\n" + report().inferences(inferences).text();
    return indented(explain ? text + "\n" + reasons(mapping) : text);
  }

  private String reasons(Mapping mapping) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<Term, Term> pair : mapping.entities().entrySet()) {
      List<Correspondence> support = mapping.support(pair.getKey());
      text.append(String.join(" matches ", pair(pair.getKey(), pair.getValue())));
      text.append(support.isEmpty() ? ", with no pair of facts to support it\n" : " because\n");
      support.forEach(
          facts ->
              text.append(indented(String.join(" matches ", pair(facts.base(), facts.target())))));
    }
    return text.toString();
  }

  String text(String probe, List<Reminding> remindings, boolean explain) {
    if (remindings.isEmpty()) {
      return probe + " brings no case to mind";
    }
    Match best = remindings.get(0).match();
    return report().remindings(remindings).text()
        + "\n"
        + best.base().name()
        + " -> "
        + probe
        + "\n"
        + text(best.mappings().get(0), explain)
        + note(remindings.stream().anyMatch(each -> each.match().truncated()));
  }

  String text(Pool pool) {
    StringBuilder text = new StringBuilder();
    for (Generalisation item : generalisations(pool)) {
      text.append(item.name() + ": " + String.join(", ", item.members()) + "\n");
      text.append(indented(report().facts(item, pool.settings().cutoff()).text())).append('\n');
      if (!item.entities().isEmpty()) {
        text.append(indented(report().instances(item).text())).append('\n');
      }
    }
    List<String> outliers = outliers(pool);
    return text
        + "Outliers: "
        + (outliers.isEmpty() ? "none" : String.join(", ", outliers))
        + note(pool.truncated());
  }

  private static String indented(String text) {
    return text.lines()
        .map(line -> line.isEmpty() ? "\n" : "  " + line + "\n")
        .collect(Collectors.joining());
  }

  MatchJson json(Match match) {
    return new MatchJson(
        match.base().name(),
        match.target().name(),
        match.hypotheses(),
        match.kernels(),
        match.optimal(),
        match.truncated(),
        mappings(match));
  }

  RetrievalJson json(String probe, List<Reminding> remindings) {
    return new RetrievalJson(
        probe,
        remindings.stream()
            .map(
                r ->
                    new RemindingJson(
                        r.stored().name(),
                        r.match().score(),
                        r.overlap(),
                        r.match().truncated(),
                        mappings(r.match())))
            .toList());
  }

  PoolJson json(Pool pool) {
    double cutoff = pool.settings().cutoff();
    return new PoolJson(
        generalisations(pool).stream().map(item -> json(item, cutoff)).toList(),
        outliers(pool),
        pool.truncated());
  }

  private GeneralisationJson json(Generalisation item, double cutoff) {
    Map<String, List<String>> entities = new TreeMap<>();
    item.entities()
        .forEach(
            (entity, all) ->
                entities.put(target.write(entity), all.stream().map(target::write).toList()));
    List<FactJson> facts =
        item.probabilities(cutoff).entrySet().stream()
            .map(fact -> new FactJson(target.write(fact.getKey()), fact.getValue()))
            .toList();
    return new GeneralisationJson(item.name(), item.members(), entities, facts);
  }

  private List<MappingJson> mappings(Match match) {
    return match.mappings().stream().map(this::json).toList();
  }

  private MappingJson json(Mapping mapping) {
    Map<String, Double> normalized = new TreeMap<>();
    for (Normalisation way : Normalisation.values()) {
      normalized.put(word(way), mapping.normalisedScore(way));
    }
    return new MappingJson(
        mapping.score(),
        normalized,
        mapping.entities().entrySet().stream().map(e -> pair(e.getKey(), e.getValue())).toList(),
        mapping.functors().entrySet().stream()
            .map(
                f -> new FunctorJson(f.getKey(), f.getValue().target(), word(f.getValue().basis())))
            .toList(),
        mapping.expressions().stream().map(e -> pair(e.base(), e.target())).toList(),
        json(mapping.inferences(), base, target),
        json(mapping.reverseInferences(), target, base));
  }

  private static List<InferenceJson> json(
      List<Inference> inferences, CaseSyntax from, CaseSyntax to) {
    return inferences.stream()
        .map(
            i ->
                new InferenceJson(
                    to.write(i.form()), from.write(i.source()), i.support(), i.extrapolation()))
        .toList();
  }

  private List<String> pair(Term from, Term to) {
    return List.of(base.write(from), target.write(to));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static List<Generalisation> generalisations(Pool pool) {
    return pool.items().stream().filter(item -> !item.isOutlier()).toList();
  }

  private static List<String> outliers(Pool pool) {
    return pool.items().stream()
        .filter(Generalisation::isOutlier)
        .map(Generalisation::name)
        .toList();
  }
}
