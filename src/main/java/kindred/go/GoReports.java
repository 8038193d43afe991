package kindred.go;

import static j2html.TagCreator.b;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.advice.Advice;
import kindred.go.advice.GroupAnalogy;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Precedent;
import kindred.go.advice.Suggestion;
import kindred.go.board.Situation;
import kindred.go.memory.GoTheory;
import kindred.go.review.Review;
import kindred.go.review.ReviewPage;
import kindred.go.sgf.GameRecord;
import kindred.io.Text;
import kindred.report.LineChart;
import kindred.report.Page;

/** The report pages of the Go study. */
public final class GoReports {
  private static final int SUGGESTIONS = 10;
  private static final int EXHIBITS = 12;
  private static final int SAMPLE_TURN = 50;
  private static final List<Integer> DEPTHS =
      List.of(1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200);

  private GoReports() {}

  /** Returns the page of one position's suggestions, as in the paper's Figure 2. */
  public static Page of(GameRecord game, Advice advice, GoLibrary library) {
    return page("Suggestions for " + game.title(), library)
        .section(advice.heading(), position(game, advice));
  }

  /** Returns the page of a review. */
  public static Page of(Review review, GoLibrary library) {
    Page page = page("Review of " + review.game().title(), library);
    library
        .warningOfSize(review.game().size())
        .ifPresent(note -> page.add(p("Note: " + note + ".")));
    return ReviewPage.fill(page, review);
  }

  /** Returns the page of an evaluation: Figure 3's curves, a sample problem and the gallery. */
  public static Page of(GoEvaluation evaluation, GoLibrary library, GoTheory theory) {
    MoveAdvisor advisor = library.advisor(theory);
    Problems first =
        evaluation.problems().stream()
            .filter(game -> !turns(game).isEmpty())
            .findFirst()
            .orElseThrow();
    int turn =
        Collections.min(turns(first), Comparator.comparingInt(t -> Math.abs(t - SAMPLE_TURN)));
    Situation sample = first.game().before(turn);
    Advice advice = new Advice(sample, advisor.suggest(sample, SUGGESTIONS));
    return page("Go by analogy", library)
        .section("Accuracy", p(evaluation.summary()), evaluation.table().html(), curves(evaluation))
        .section(
            "A sample problem",
            p(advice.heading() + ", in " + first.game().title()),
            position(first.game(), advice))
        .section(
            "The most useful schemas",
            gallery(BestSchemas.of(advisor, evaluation.problems(), EXHIBITS)));
  }

  private static List<Integer> turns(Problems game) {
    List<Integer> turns = new ArrayList<>();
    game.forEach((situation, move) -> turns.add(situation.moves().size() + 1));
    return turns;
  }

  private static Page page(String title, GoLibrary library) {
    String about =
        "The library holds %,d schemas and %,d exemplars from %,d games. %s"
            .formatted(
                library.schemas(), library.exemplars(), library.sources().size(), library.credit());
    return new Page(title)
        .style(Text.bundled("kindred/go/go.css"))
        .add(p(about).withClass("muted"));
  }

  private static DomContent curves(GoEvaluation evaluation) {
    List<MoveAccuracy> filtered =
        evaluation.results().stream().filter(r -> r.method().filtered()).toList();
    List<MoveAccuracy> unfiltered =
        evaluation.results().stream().filter(r -> !r.method().filtered()).toList();
    return div(
            curve("Problems solved", filtered, DEPTHS),
            curve(
                "Local problems alone",
                filtered.stream().map(r -> r.where(true)).toList(),
                DEPTHS.subList(0, 8)),
            unfiltered.isEmpty()
                ? curve(
                    "The other problems",
                    filtered.stream().map(r -> r.where(false)).toList(),
                    DEPTHS)
                : curve("With repeated and invalid moves", unfiltered, DEPTHS))
        .withClass("columns curves");
  }

  private static DomContent curve(String title, List<MoveAccuracy> results, List<Integer> depths) {
    LineChart chart =
        new LineChart(title, "suggestions considered", "percent solved").yRange(0, 100);
    results.forEach(
        r -> chart.series(r.method().name(), depths, depths.stream().map(r::top).toList()));
    return chart.html();
  }

  private static DomContent position(GameRecord game, Advice advice) {
    Situation situation = advice.situation();
    Goban board = new Goban(situation);
    IntStream.range(0, advice.points().size())
        .forEach(i -> board.label(advice.points().get(i), "" + (i + 1)));
    game.moves().stream()
        .skip(situation.moves().size())
        .limit(1)
        .forEach(m -> board.label(m.point(), "Q"));
    String key =
        "Numbers are the ranked suggestions, X and O the last two moves, and Q the move played.";
    return div(
            figure(board.whole(advice.heading()), figcaption(key).withClass("muted")),
            div(
                each(
                    IntStream.range(0, advice.suggestions().size())
                        .mapToObj(i -> reasons(advice, i)))))
        .withClass("columns");
  }

  private static DomContent reasons(Advice advice, int index) {
    Suggestion suggestion = advice.suggestions().get(index);
    return details(
            summary(advice.summary(index)),
            each(
                suggestion.analogy().stream()
                    .map(found -> card(found, advice.situation(), suggestion.point()))),
            each(
                suggestion.precedents(),
                each -> card(each, advice.situation(), suggestion.point(), "")))
        .condAttr(index == 0, "open", "");
  }

  private static DomContent gallery(List<BestSchemas.Exhibit> exhibits) {
    String about =
        "The shapes that most often spoke for the expert's move when it was among the top 10, in at"
            + " most the first 40 games. Each is drawn where it first matched; faint points are no part of it.";
    return div(
        p(about),
        div(each(
                exhibits,
                e -> card(e.schema(), e.situation(), e.point(), " solved\u00a0" + e.solved())))
            .withClass("columns gallery"));
  }

  private static DomContent card(Precedent schema, Situation situation, int point, String note) {
    String caption = situation.player().word() + " plays at *";
    return div()
        .withClass("precedent")
        .with(
            schema.points().isEmpty()
                ? List.of()
                : List.of(
                    new Goban(situation).label(point, "*").part(caption, withPoint(schema, point))))
        .with(
            div(
                b(schema.title() + note),
                div(
                    schema.points().isEmpty()
                        ? schema.description()
                        : caption + ": " + schema.description()),
                div(schema.history()).withClass("muted")));
  }

  /** Draws a position beside its analogue, with the same letters on groups that correspond. */
  private static DomContent card(GroupAnalogy analogy, Situation situation, int point) {
    GroupAnalogy.Diagram diagram = analogy.diagram();
    Goban here = new Goban(situation).unlabelled().label(point, "*");
    Goban there =
        new Goban(Situation.after(diagram.size(), diagram.stones())).label(diagram.point(), "*");
    for (GroupAnalogy.Correspondence each : analogy.correspondences()) {
      here.label(each.here().point(), each.label());
      there.label(each.there().point(), each.label());
    }
    return div(
        div(
                here.around("this game", point, diagram.reach()),
                there.around("the precedent, turned to match", diagram.point(), diagram.reach()))
            .withClass("precedent"),
        b(analogy.heading()),
        ul(each(analogy.reasons(situation.size()), reason -> li(reason))));
  }

  private static List<Integer> withPoint(Precedent schema, int point) {
    return Stream.concat(schema.points().stream(), Stream.of(point)).toList();
  }
}
