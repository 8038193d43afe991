package kindred.cli.go;

import java.util.List;
import kindred.cli.Command;
import kindred.cli.Destination;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.go.GoLibrary;
import kindred.go.GoReports;
import kindred.go.advice.Advice;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Suggestion;
import kindred.go.board.Diagram;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.sgf.GameRecord;
import kindred.io.FileKind;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The command {@code go suggest}. */
final class GoSuggest {
  private static final Option MOVE =
      Flags.valued("move", "N", "the move to suggest (default: the next)");
  private static final Option TOP = Flags.valued("top", "N", "how many suggestions (default 10)");
  private static final Option SAVE =
      Destination.file(
          "save", "FILE.sgf", "write the suggestions as annotated SGF", FileKind.ANNOTATED_SGF);

  static final Command COMMAND =
      new Command(
          "go suggest",
          "SGF",
          "Rank the candidates for a move of Go, with their precedents",
          "kb/go/example.sgf --move 30",
          List.of(
              MOVE,
              GoCommands.GAME,
              TOP,
              GoCommands.LIBRARY,
              Flags.PRESET,
              Flags.THEORY,
              Flags.EXPLAIN,
              SAVE,
              Flags.REPORT,
              Flags.SEED,
              Flags.JSON),
          GoSuggest::run);

  record Cited(
      String schema, String description, double weight, int cases, String game, int move) {}

  record Analogue(String game, int move, double similarity, List<String> reasons, String sequel) {}

  record Ranked(
      String move,
      double score,
      List<String> findings,
      @Nullable Analogue analogy,
      List<Cited> precedents) {}

  record Result(int moveNumber, String player, List<Ranked> suggestions) {}

  private GoSuggest() {}

  private static int run(Invocation call) {
    GameRecord game = GoCommands.game(call).game();
    Situation situation = game.before(call.count(MOVE, game.moves().size() + 1));
    GoLibrary library = GoCommands.library(call);
    MoveAdvisor advisor = library.advisor(GoCommands.theory(call), call::warn);
    Advice advice = new Advice(situation, advisor.suggest(situation, call.count(TOP, 10)));
    call.save(() -> advice.sgf(game.information()));
    call.report(() -> GoReports.of(game, advice, library));
    int precedents = call.has(Flags.EXPLAIN) ? Integer.MAX_VALUE : 1;
    call.result(() -> text(game, advice, precedents), () -> result(advice));
    return Command.DONE;
  }

  private static String text(GameRecord game, Advice advice, int precedents) {
    Situation situation = advice.situation();
    String played =
        game.moves().stream()
            .skip(situation.moves().size())
            .findFirst()
            .map(move -> "; the game went on with " + situation.vertex(move.point()))
            .orElse("");
    return String.join(
        "\n\n",
        game.title() + "\n" + advice.heading() + played,
        Diagram.of(situation, advice.points()),
        advice.reasons(precedents));
  }

  private static Result result(Advice advice) {
    Situation situation = advice.situation();
    return new Result(
        situation.moves().size() + 1,
        situation.player().letter(),
        ranked(advice.suggestions(), situation.size()));
  }

  static List<Ranked> ranked(List<Suggestion> suggestions, int size) {
    return suggestions.stream()
        .map(
            s ->
                new Ranked(
                    Points.vertex(s.point(), size),
                    s.score(),
                    s.findings(),
                    analogue(s, size),
                    cited(s)))
        .toList();
  }

  private static @Nullable Analogue analogue(Suggestion suggestion, int size) {
    return suggestion
        .analogy()
        .map(
            a ->
                new Analogue(
                    a.game(),
                    a.move(),
                    a.similarity(),
                    a.reasons(size),
                    a.sequel(suggestion.point(), size)))
        .orElse(null);
  }

  private static List<Cited> cited(Suggestion suggestion) {
    return suggestion.precedents().stream()
        .map(p -> new Cited(p.name(), p.description(), p.weight(), p.cases(), p.game(), p.move()))
        .toList();
  }
}
