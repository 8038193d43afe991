package kindred.world;

import java.util.List;
import kindred.term.Term;

/**
 * A state as the player meets it.
 *
 * @param facts the ground facts that hold, without the static ones
 * @param legal the ground moves that may be played
 * @param terminal whether the trial ends here
 */
public record Percept(List<Term> facts, LegalMoves legal, int score, boolean terminal) {
  /** Copies the facts. */
  public Percept {
    facts = List.copyOf(facts);
  }

  /** Takes the legal moves as a list. */
  public Percept(List<Term> facts, List<Term> legal, int score, boolean terminal) {
    this(facts, LegalMoves.of(legal), score, terminal);
  }

  /** Tells whether the trial ends here, or no move is legal. */
  public boolean isOver() {
    return terminal || legal.isEmpty();
  }
}
