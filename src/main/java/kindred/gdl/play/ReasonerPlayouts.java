package kindred.gdl.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.term.Term;

/** Random matches, one after another, on a reasoner. */
public record ReasonerPlayouts(List<Term> roles, Reasoner reasoner) implements Playouts {
  /**
   * Where a match stopped.
   *
   * @param stuck the roles that had no legal move there, though it was not terminal
   */
  public record Ending(GameState state, int moves, List<Term> stuck) {}

  @Override
  public int width() {
    return 1;
  }

  @Override
  public Tally play(GameState start, int matches, RandomGenerator random) {
    long states = 0;
    int finished = 0;
    long[] scores = new long[roles.size()];
    for (int match = 0; match < matches; match++) {
      Ending end = playOne(start, random, state -> {});
      states += end.moves;
      if (reasoner.isTerminal(end.state)) {
        finished++;
        Arrays.setAll(scores, i -> scores[i] + reasoner.goal(end.state, roles.get(i)).orElse(0));
      }
    }
    return new Tally(states, finished, Arrays.stream(scores).boxed().toList());
  }

  /** Plays one match, and shows a visitor each state in which moves are chosen. */
  public Ending playOne(GameState start, RandomGenerator random, Consumer<GameState> visitor) {
    GameState state = start;
    int moves = 0;
    for (; moves < LONGEST_MATCH && !reasoner.isTerminal(state); moves++) {
      visitor.accept(state);
      List<Term> jointMove = new ArrayList<>();
      List<Term> stuck = new ArrayList<>();
      for (Term role : roles) {
        List<Term> legal = reasoner.legalMoves(state, role);
        if (legal.isEmpty()) {
          stuck.add(role);
        } else {
          jointMove.add(legal.get(random.nextInt(legal.size())));
        }
      }
      if (!stuck.isEmpty()) {
        return new Ending(state, moves, stuck);
      }
      state = reasoner.next(state, jointMove);
    }
    return new Ending(state, moves, List.of());
  }
}
