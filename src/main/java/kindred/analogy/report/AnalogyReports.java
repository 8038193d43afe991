package kindred.analogy.report;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;

import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import kindred.analogy.Case;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Generalisation;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Normalisation;
import kindred.analogy.Pool;
import kindred.analogy.Reminding;
import kindred.analogy.sme.Rank;
import kindred.io.Text;
import kindred.report.Numbers;
import kindred.report.Page;
import kindred.report.Table;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * Results as tables and pages.
 *
 * @param syntax how terms are written
 */
public record AnalogyReports(CaseSyntax syntax) {
  /** Returns a page that draws each mapping of a match and lists what is in it. */
  public Page page(Match match) {
    Page page = blank(match.base().name() + " and " + match.target().name());
    page.add(match.mappings().isEmpty() ? p("These cases have no structure in common.") : legend());
    for (int i = 0; i < match.mappings().size(); i++) {
      Mapping mapping = match.mappings().get(i);
      page.section("Mapping " + (i + 1) + ": " + scores(mapping), view(match, mapping));
    }
    return page;
  }

  /** Returns a page that draws the best mapping of each reminding. */
  public Page page(Case probe, List<Reminding> remindings) {
    Page page = blank("Remindings of " + probe.name()).add(remindings(remindings).html(), legend());
    for (Reminding reminding : remindings) {
      Match match = reminding.match();
      match.best().ifPresent(best -> page.section(match.base().name(), view(match, best)));
    }
    return page;
  }

  /** Returns a page that lists the generalisations and outliers of a pool. */
  public Page page(Pool pool) {
    Page page = blank("Generalisations");
    if (pool.truncated()) {
      page.add(p(Match.TRUNCATED));
    }
    for (Generalisation item : pool.items()) {
      DomContent facts = facts(item, pool.settings().cutoff()).html();
      page.section(
          item.name(),
          p(item.isOutlier() ? "An outlier." : "Members: " + String.join(", ", item.members())),
          item.entities().isEmpty()
              ? facts
              : div(facts, instances(item).html()).withClass("columns"));
    }
    return page;
  }

  private static Page blank(String title) {
    return new Page(title)
        .style(Text.bundled("kindred/analogy/mapping.css"))
        .script(Text.bundled("kindred/analogy/mapping.js"));
  }

  private static DomContent legend() {
    return p(
            span("mapped").withClass("swatch mapped"),
            span("not mapped").withClass("swatch unmapped"),
            span("inferred").withClass("swatch inferred"),
            span("Point at a node to see its partner.").withClass("muted"))
        .withClass("legend");
  }

  private DomContent view(Match match, Mapping mapping) {
    MappingDiagram drawing = new MappingDiagram(match, mapping, syntax);
    String partial = "Only the %d strongest facts of each case, and inferences, are drawn.";
    return div(
        div(drawing.svg()).withClass("scroll"),
        iff(
            !drawing.isComplete(),
            p(partial.formatted(MappingDiagram.MAX_FACTS)).withClass("muted")),
        iff(match.truncated(), p(Match.TRUNCATED)),
        h3("Correspondences"),
        pairs(mapping).html(),
        h3("Candidate inferences"),
        inferences(mapping.inferences()).html(),
        details(summary("Reverse inferences"), inferences(mapping.reverseInferences()).html()),
        details(summary("Corresponding expressions"), expressions(mapping).html()));
  }

  /** Returns a mapping's raw and normalised scores, in words. */
  public static String scores(Mapping mapping) {
    return "score %s, similarity %s"
        .formatted(
            Numbers.brief(mapping.score()),
            Numbers.brief(mapping.normalisedScore(Normalisation.MEAN)));
  }

  /** Returns the pairs of entities, the best supported first, and of functors that differ. */
  public Table pairs(Mapping mapping) {
    Table table = new Table("base", "target", "kind", "score");
    mapping.correspondences().stream()
        .filter(pair -> !(pair.base() instanceof Struct))
        .sorted(Comparator.comparingLong(pair -> Rank.of(pair.score(), 0)))
        .forEach(
            pair -> table.row(write(pair.base()), write(pair.target()), "entity", pair.score()));
    mapping
        .functors()
        .forEach(
            (name, to) -> {
              if (!name.equals(to.target())) {
                String basis = to.basis().name().toLowerCase(Locale.ROOT);
                table.row(write(new Atom(name)), write(new Atom(to.target())), basis, "");
              }
            });
    return table;
  }

  /** Returns the pairs of expressions. */
  public Table expressions(Mapping mapping) {
    Table table = new Table("score", "base", "target");
    mapping
        .expressions()
        .forEach(pair -> table.row(pair.score(), write(pair.base()), write(pair.target())));
    return table;
  }

  /** Returns inferences, the best supported first. */
  public Table inferences(List<Inference> inferences) {
    Table table = new Table("support", "extrapolation", "inference");
    inferences.stream()
        .sorted(Comparator.comparingLong(inference -> Rank.of(inference.support(), 0)))
        .forEach(each -> table.row(each.support(), each.extrapolation(), write(each.form())));
    return table;
  }

  /** Returns each reminding's scores. */
  public Table remindings(List<Reminding> remindings) {
    Table table = new Table("case", "score", "similarity", "content overlap");
    for (Reminding each : remindings) {
      double similarity =
          each.match().best().map(m -> m.normalisedScore(Normalisation.MEAN)).orElse(0.0);
      table.row(each.stored().name(), each.match().score(), similarity, each.overlap());
    }
    return table;
  }

  /** Returns the facts of a generalisation whose probability reaches a cut-off. */
  public Table facts(Generalisation item, double cutoff) {
    Table table = new Table("probability", "fact");
    item.probabilities(cutoff).forEach((fact, probability) -> table.row(probability, write(fact)));
    return table;
  }

  /** Returns what each generalised entity stands for. */
  public Table instances(Generalisation item) {
    Table table = new Table("entity", "stands for");
    item.entities()
        .forEach(
            (entity, all) ->
                table.row(
                    write(entity),
                    all.stream().map(this::write).collect(Collectors.joining(", "))));
    return table;
  }

  private String write(Term term) {
    return syntax.write(term);
  }
}
