package kindred.gdl;

import static kindred.term.SExpressions.gdl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kindred.io.InputException;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.io.Version;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Term;

/** A file of moves: one joint move a line, with its terms in the order of the roles. */
public final class MatchLog {
  private static final Version VERSION = new Version("match log", 1);

  private MatchLog() {}

  /** Returns the text that records some joint moves of some roles. */
  public static String write(List<Term> roles, List<List<Term>> jointMoves) {
    StringBuilder text = new StringBuilder("; " + VERSION.comment() + "\n");
    text.append("; roles: ").append(line(roles)).append('\n');
    jointMoves.forEach(jointMove -> text.append(line(jointMove)).append('\n'));
    return text.toString();
  }

  /**
   * Applies a file of moves, and returns the states passed through, the initial one first.
   *
   * @throws InputException at the first move that is illegal, missing or made after the end
   */
  public static List<GameState> replay(Game game, Reasoner reasoner, Text log) {
    List<GameState> states = new ArrayList<>(List.of(reasoner.initialState()));
    for (List<Sentence> line : lines(log)) {
      GameState state = states.get(states.size() - 1);
      if (reasoner.isTerminal(state)) {
        throw new InputException(line.get(0).position(), "the game is over before this move");
      }
      requireOneMoveEach(game.roles(), line);
      for (int i = 0; i < line.size(); i++) {
        requireLegal(
            line.get(i), game.roles().get(i), reasoner.legalMoves(state, game.roles().get(i)));
      }
      states.add(reasoner.next(state, line.stream().map(Sentence::term).toList()));
    }
    return states;
  }

  private static List<List<Sentence>> lines(Text log) {
    VERSION.requireComment(log);
    Map<Integer, List<Sentence>> lines = new LinkedHashMap<>();
    for (Sentence move : SExpressions.read(log, Dialect.GDL)) {
      lines.computeIfAbsent(move.position().line(), any -> new ArrayList<>()).add(move);
    }
    return List.copyOf(lines.values());
  }

  private static void requireOneMoveEach(List<Term> roles, List<Sentence> line) {
    if (line.size() != roles.size()) {
      throw new InputException(
          line.get(0).position(),
          "expected one move for each role (%s), found %d".formatted(line(roles), line.size()));
    }
  }

  private static void requireLegal(Sentence move, Term role, List<Term> legal) {
    if (!legal.contains(move.term())) {
      String written = gdl(move.term());
      String hint =
          Spelling.nearest(written, legal.stream().map(SExpressions::gdl).toList())
              .map(nearest -> "; the nearest legal move is " + nearest)
              .orElse(", who has no legal move");
      throw new InputException(move.position(), written + " is not legal for " + gdl(role) + hint);
    }
  }

  private static String line(List<Term> terms) {
    return terms.stream().map(SExpressions::gdl).collect(Collectors.joining(" "));
  }
}
