package kindred.learner;

import java.util.List;
import kindred.term.Term;

/**
 * What the learned model expects of a move.
 *
 * @param motion the move's geometry, and the situation that follows it
 * @param hits what it does to whatever it reaches; none for a movement
 * @param harm how much it costs of the vital quantities
 * @param doubt from 0 up, how far it rests on chancy aim or contact
 * @param ignorance from 0 up, how unlike the move is any whose effect is known
 * @param known whether anything at all is known of what it does
 * @param remembered whether it was really played in this very situation
 */
record Forecast(
    Motion motion,
    List<Actions.Hit> hits,
    int harm,
    double doubt,
    double ignorance,
    boolean known,
    boolean remembered) {
  Situation before() {
    return motion.before();
  }

  Term move() {
    return motion.move();
  }

  Situation after() {
    return motion.after();
  }
}
