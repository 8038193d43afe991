package kindred.opponent.traces;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.MatchLog;
import kindred.gdl.Reasoner;
import kindred.io.Text;
import kindred.term.Dialect;
import kindred.term.Int;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;

/** Reads a match that {@code game play} saved, by replaying it. A forced move is no order. */
final class MatchReader {
  private MatchReader() {}

  static Trace read(Text log, Game game) {
    Reasoner reasoner = game.reasoner();
    List<GameState> states = MatchLog.replay(game, reasoner, log);
    Iterator<Sentence> moves = SExpressions.read(log, Dialect.GDL).iterator();
    List<TraceFrame> frames = new ArrayList<>();
    for (GameState state : states) {
      List<Term> orders = new ArrayList<>();
      for (Term role : moves.hasNext() ? game.roles() : List.<Term>of()) {
        Term move = moves.next().term();
        if (reasoner.legalMoves(state, role).size() > 1) {
          orders.add(TraceFrame.order(role, TraceFrame.NONE, move));
        }
      }
      List<Term> facts = state.facts().stream().<Term>map(fact -> Struct.of("fact", fact)).toList();
      frames.add(new TraceFrame(Int.of(frames.size()), facts, orders));
    }
    return new Trace(log.name(), TraceKind.LOG, game.roles(), frames);
  }
}
