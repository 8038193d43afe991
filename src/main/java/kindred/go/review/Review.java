package kindred.go.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.experiment.Runner;
import kindred.go.advice.Advice;
import kindred.go.advice.Assessment;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Suggestion;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.sgf.GameRecord;
import kindred.report.Table;

/**
 * Each move of a game's main line, compared with what experts play in like positions.
 *
 * @param game the game
 * @param turns one for each move, passes included
 */
public record Review(GameRecord game, List<Review.Turn> turns) {
  /** What a review does not say, which each of its forms tells the reader. */
  public static final String CAVEAT =
      "This measures likeness to the professional play in the library, not who is winning:"
          + " an unusual move may be a good one.";

  private static final int DEPARTURES = 10;

  /** The fewest moves that are worth a thread. */
  private static final int LEAST_PART = 40;

  /** A move among so many first suggestions is no departure. */
  private static final int USUAL_RANKS = 3;

  /**
   * One move.
   *
   * @param number its number, from 1
   * @param move the move
   * @param assessment how it compares with the suggestions
   */
  public record Turn(int number, Step.Move move, Assessment assessment) {
    /** Returns how many times likelier than the move the first suggestion is. */
    double departure() {
      return assessment.suggestions().get(0).score() / assessment.score();
    }

    /** Says how the move ranks, on a board of some size. */
    String verdict(int size) {
      String played = Points.vertex(move.point(), size);
      if (assessment.rank() == 0) {
        return move.point() == Points.PASS ? "A pass is not ranked." : played + " is not ranked.";
      }
      String own =
          "%s is suggestion %d (%s)"
              .formatted(played, assessment.rank(), brief(assessment.score()));
      return own + (assessment.rank() == 1 ? "." : "; the first is " + first(size) + ".");
    }

    private String first(int size) {
      Suggestion best = assessment.suggestions().get(0);
      return "%s (%s)".formatted(Points.vertex(best.point(), size), brief(best.score()));
    }
  }

  /** Copies the turns. */
  public Review {
    turns = List.copyOf(turns);
  }

  /**
   * Reviews a game, with an advisor for each thread and at most so many suggestions for each move.
   */
  public static Review of(
      GameRecord game, Supplier<MoveAdvisor> advisors, int suggestions, Runner runner) {
    int moves = game.moves().size();
    int parts = Math.max(1, Math.min(runner.threads(), moves / LEAST_PART));
    List<List<Turn>> turns =
        runner.map(
            IntStream.range(0, parts).boxed().toList(),
            part ->
                turns(
                    game,
                    part * moves / parts,
                    (part + 1) * moves / parts,
                    advisors.get(),
                    suggestions));
    return new Review(game, turns.stream().flatMap(List::stream).toList());
  }

  /** Assesses the moves with indices in a range. An advisor is quickest on consecutive moves. */
  private static List<Turn> turns(
      GameRecord game, int from, int to, MoveAdvisor advisor, int most) {
    List<Turn> turns = new ArrayList<>();
    Situation situation = new Situation(game.size());
    for (Step step : game.steps()) {
      int index = situation.moves().size();
      if (step instanceof Step.Move move && index >= from && index < to) {
        situation.giveTurn(move.player());
        turns.add(new Turn(index + 1, move, advisor.assess(situation, move.point(), most)));
      }
      situation.apply(step);
    }
    return turns;
  }

  /** Returns the ten moves that depart most from the suggestions, the furthest first. */
  public List<Turn> departures() {
    return turns.stream()
        .filter(turn -> turn.assessment.rank() > USUAL_RANKS)
        .sorted(Comparator.comparingDouble(turn -> -turn.departure()))
        .limit(DEPARTURES)
        .toList();
  }

  /** Returns the suggestions for a turn, in its position. */
  Advice advice(Turn turn) {
    return new Advice(game.before(turn.number), turn.assessment.suggestions());
  }

  /** Returns how often each player's move was among the first suggestions. */
  Table agreement() {
    Table table = new Table("player", "moves ranked", "first, %", "top 3, %", "top 10, %");
    for (Colour player : List.of(Colour.BLACK, Colour.WHITE)) {
      List<Integer> ranks =
          turns.stream()
              .filter(turn -> turn.move.player() == player && turn.assessment.rank() > 0)
              .map(turn -> turn.assessment.rank())
              .toList();
      String name = game.information().getOrDefault("P" + player.letter(), "");
      table.row(
          (player.word() + " " + name).strip(),
          ranks.size(),
          share(ranks, 1),
          share(ranks, 3),
          share(ranks, 10));
    }
    return table;
  }

  private static long share(List<Integer> ranks, int depth) {
    long within = ranks.stream().filter(rank -> rank <= depth).count();
    return Math.round(100.0 * within / Math.max(1, ranks.size()));
  }

  /**
   * Returns the review as text, with each departure's first suggestion explained briefly or in
   * full.
   */
  public String text(boolean inFull) {
    Table moves = new Table("move", "player", "played", "rank", "first suggestion");
    for (Turn turn : turns) {
      moves.row(
          turn.number,
          turn.move.player().word(),
          Points.vertex(turn.move.point(), game.size()),
          turn.assessment.rank() == 0 ? "" : turn.assessment.rank(),
          turn.assessment.suggestions().isEmpty() ? "" : turn.first(game.size()));
    }
    Stream<String> heading = Stream.of(game.title(), moves.text(), agreement().text());
    Stream<String> departures =
        departures().isEmpty()
            ? Stream.of("No move departs from the first three suggestions.")
            : Stream.concat(
                Stream.of("The moves that depart most:"),
                departures().stream().map(turn -> explained(turn, inFull)));
    return Stream.of(heading, departures, Stream.of(CAVEAT))
        .flatMap(parts -> parts)
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n\n"));
  }

  private String explained(Turn turn, boolean inFull) {
    return "Move %d, %s: %s\n%s"
        .formatted(
            turn.number,
            turn.move.player().word(),
            turn.verdict(game.size()),
            advice(turn).reasons(0, inFull ? Integer.MAX_VALUE : 1).indent(2));
  }

  private static String brief(double score) {
    return score < 0.0005 ? "score under 0.001" : String.format(Locale.ROOT, "score %.3f", score);
  }
}
