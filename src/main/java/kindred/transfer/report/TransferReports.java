package kindred.transfer.report;

import static j2html.TagCreator.button;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.input;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import kindred.io.Text;
import kindred.learner.Belief;
import kindred.report.LineChart;
import kindred.report.Page;
import kindred.report.Table;
import kindred.transfer.Curves;
import kindred.transfer.LearnedGame;
import kindred.transfer.Phrasing;
import kindred.transfer.Run;
import kindred.transfer.mapping.Analogy;
import kindred.transfer.mapping.Analogy.Pair;
import kindred.world.Description;

/** The self-contained HTML reports on learning a game and on a transfer. */
public final class TransferReports {
  private TransferReports() {}

  /** Returns the report on one learned game. */
  public static Page of(LearnedGame learned) {
    LineChart scores =
        chart("Score of each trial", "score").series("score", Curves.scores(learned.trials()));
    Page page =
        new Page("Learning " + learned.name())
            .add(p("The game was " + Narration.outcome(learned) + "."))
            .section("Learning curve", scores.html())
            .section("Model", pre(Narration.model(learned)))
            .section("Strategy", pre(StrategyTree.of(learned.beliefs())))
            .add(ul(each(learned.limits(), limit -> li("Limit met: " + limit))).withClass("muted"));
    return withReplays(page, Replay.of("Learning", learned, learned.trials()))
        .section("Knowledge", beliefs("All that was learned", learned.beliefs()));
  }

  /** Returns the report on one transfer. */
  public static Page of(Run run) {
    Page page =
        new Page("Transfer to " + run.with().name())
            .add(p(Narration.verdict(run)))
            .add(ul(each(run.shortfalls(), shortfall -> li(shortfall))).withClass("muted"))
            .section("Learning curves", curves(run).html());
    return withReplays(page, replays(run))
        .section("Strategy", strategies(run))
        .section(
            "Mapping",
            each(run.repairs(), repair -> p("Repaired in play: " + repair + ".")),
            each(run.analogies(), TransferReports::mapping))
        .section(
            "Knowledge",
            details(
                summary("Transferred to the target, and what play made of it"),
                Verdicts.of(run).table().html()));
  }

  private static LineChart chart(String title, String measure) {
    return new LineChart(title, "trial", measure).yRange(0, Description.FULL_SCORE);
  }

  private static LineChart curves(Run run) {
    List<Integer> without = Curves.scores(run.without().trials());
    List<Integer> with = Curves.scores(run.trialsWith());
    int length = Math.max(2, Math.max(without.size(), with.size()));
    return chart("Best score so far on the target", "score")
        .series("with transfer", Curves.bestSoFar(with, length))
        .series("without transfer", Curves.bestSoFar(without, length));
  }

  private static DomContent strategies(Run run) {
    return div(
        each(
            run.sources(),
            source ->
                div(
                    h3("Learned in " + source.name() + " (" + Narration.outcome(source) + ")"),
                    pre(StrategyTree.of(source.beliefs())))),
        h3("As it reached the target"),
        pre(StrategyTree.of(run.transferred())));
  }

  private static DomContent mapping(Analogy analogy) {
    List<Pair> used = analogy.pairs().stream().filter(Pair::used).toList();
    List<Pair> others = analogy.pairs().stream().filter(pair -> !pair.used()).toList();
    return div(
        h3("From " + analogy.source() + ": the pairs that the strategy uses"),
        pairs(used),
        details(summary("The other " + others.size() + " pairs"), pairs(others)));
  }

  private static DomContent pairs(List<Pair> pairs) {
    DomContent headings =
        tr(th("Source"), th("Target"), th("Matched by"), th("Because these facts correspond"));
    return div(table(headings, each(pairs, TransferReports::pair))).withClass("scroll");
  }

  private static DomContent pair(Pair pair) {
    String basis =
        switch (pair.basis()) {
          case STRUCTURE -> "structure";
          case ASCENSION -> "minimal ascension";
          case METAMAPPING -> "metamapping";
        };
    DomContent evidence =
        each(
            pair.evidence(),
            facts ->
                div(
                    code(Phrasing.of(facts.get(0))),
                    span(" \u2194 ").withClass("muted"),
                    code(Phrasing.of(facts.get(1)))));
    return tr(td(code(pair.source())), td(code(pair.partner())), td(basis), td(evidence));
  }

  private static DomContent beliefs(String heading, List<Belief> beliefs) {
    Table table = new Table("Fact", "Provenance");
    beliefs.forEach(
        belief -> table.row(Phrasing.of(belief.fact()), Phrasing.of(belief.provenance())));
    return details(summary(heading + " (" + beliefs.size() + ")"), table.html());
  }

  private static List<Replay> replays(Run run) {
    List<Replay> replays =
        new ArrayList<>(Replay.of("With transfer", run.with(), run.trialsWith()));
    replays.addAll(Replay.of("Without transfer", run.without(), run.without().trials()));
    for (LearnedGame source : run.sources()) {
      replays.addAll(Replay.of("Source " + source.name(), source, source.trials()));
    }
    return replays;
  }

  private static Page withReplays(Page page, List<Replay> replays) {
    DomContent controls =
        div(
                select().withId("trial").attr("aria-label", "Trial"),
                button("Back").withId("back"),
                button("Next").withId("next"),
                input().withId("turn").withType("range").attr("aria-label", "Move"))
            .withClass("controls");
    DomContent notes =
        div(h3().withId("move"), ul().withId("purpose"), h3("State"), ul().withId("facts"));
    return page.section("Replay", controls, div(div().withId("board"), notes).withClass("columns"))
        .data("replays", replays)
        .style(Text.bundled("kindred/transfer/replay.css"))
        .script(Text.bundled("kindred/transfer/replay.js"));
  }
}
