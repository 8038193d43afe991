package kindred.freeciv.experiment;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.summary;
import static kindred.freeciv.experiment.NearTransfer.Condition.WITH;
import static kindred.freeciv.experiment.NearTransfer.Condition.WITHOUT;

import j2html.tags.DomContent;
import java.util.Collections;
import java.util.List;
import kindred.experiment.Estimate;
import kindred.freeciv.CityGame;
import kindred.freeciv.Decision;
import kindred.freeciv.DecisionCase;
import kindred.freeciv.Freeciv;
import kindred.freeciv.city.CityModel;
import kindred.freeciv.experiment.NearTransfer.Condition;
import kindred.freeciv.experiment.NearTransfer.Run;
import kindred.io.Text;
import kindred.report.LineChart;
import kindred.report.Page;
import kindred.report.Table;

/** The pages of an experiment and of one city's games. */
public final class FreecivReports {
  private static final int MOST_DRAWN = 30;
  private static final String KEY =
      "Each tile shows its food, which the learner is not told. Those worked at the end are outlined.";

  private FreecivReports() {}

  /** Returns the page of an experiment. */
  public static Page of(NearTransferResults results, Freeciv freeciv) {
    List<Run> drawn = results.runs.stream().limit(MOST_DRAWN).toList();
    return page("Near transfer in Freeciv")
        .add(p(results.heading()), results.summary().html())
        .section(
            "Learning curves", div(curves(results), results.curves().html()).withClass("columns"))
        .section(
            drawn.size() < results.runs.size() ? "The first " + MOST_DRAWN + " pairs" : "The pairs",
            p(KEY).withClass("muted"),
            each(drawn, run -> pair(run, freeciv, run.equals(drawn.get(0)))))
        .section(
            "Food in each first game", details(summary("All pairs"), foods(results.runs).html()));
  }

  /** Returns the page of the games in one city. */
  public static Page of(CityModel model, List<CityGame> games) {
    int ceiling = model.ceiling();
    CityMap map = new CityMap(model);
    Page page = page(model.site().name()).add(p(KEY).withClass("muted"));
    for (int i = 0; i < games.size(); i++) {
      CityGame game = games.get(i);
      String caption = "%d food, of a possible %d".formatted(game.food(), ceiling);
      page.section("Game " + (i + 1), map.html(caption, game), decisions(game));
    }
    return page;
  }

  private static Page page(String title) {
    return new Page(title).style(Text.bundled("kindred/freeciv/city.css"));
  }

  private static DomContent curves(NearTransferResults results) {
    LineChart chart = new LineChart("Food in the target city", "game", "% of the ceiling");
    for (Condition condition : Condition.values()) {
      chart.series(condition.label, results.curve(condition).stream().map(Estimate::mean).toList());
    }
    return chart.series("ceiling", Collections.nCopies(results.settings.games(), 100)).html();
  }

  private static DomContent pair(Run run, Freeciv freeciv, boolean open) {
    CityMap source = new CityMap(freeciv.model(run.pair().source()));
    CityMap target = new CityMap(freeciv.model(run.pair().target()));
    String title =
        "%s to %s: %d food without transfer and %d with, of a possible %d"
            .formatted(
                run.pair().source().name(),
                run.pair().target().name(),
                run.firstFood(WITHOUT),
                run.firstFood(WITH),
                run.ceiling());
    List<Condition> shown = List.of(WITHOUT, WITH);
    return details(
            summary(title),
            div(
                    source.html(
                        "The source", run.study().games().get(run.study().games().size() - 1)),
                    each(shown, c -> target.html("The target, " + c.label, run.game(c, 0))))
                .withClass("columns"),
            each(shown, c -> each(h3("Decisions " + c.label), decisions(run.game(c, 0)))))
        .condAttr(open, "open", null);
  }

  private static DomContent decisions(CityGame game) {
    Table table = new Table("turn", "move", "tile", "food", "decided", "why");
    for (Decision made : game.decisions()) {
      DecisionCase outcome = made.outcome();
      table.row(
          made.turn(), made.move(), outcome.tile(), outcome.food(), made.method(), made.reason());
    }
    return table.html();
  }

  private static Table foods(List<Run> runs) {
    Table table =
        new Table(
            "source", "target", "without transfer", "without nogoods", "with transfer", "ceiling");
    for (Run run : runs) {
      table.row(
          run.pair().source().name(),
          run.pair().target().name(),
          run.firstFood(WITHOUT),
          run.firstFood(Condition.WITHOUT_NOGOODS),
          run.firstFood(WITH),
          run.ceiling());
    }
    return table;
  }
}
