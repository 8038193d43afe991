package kindred.learner;

import java.util.List;
import kindred.term.Term;

/**
 * The changes that something is expected to cause.
 *
 * @param likeness how like the present case is the one that the expectation rests on; 0 for none
 * @param tried whether it has been seen in this very game, for things of this very kind
 */
record Effect(List<Term> changes, double likeness, boolean tried) {
  static final Effect UNKNOWN = new Effect(List.of(), 0, false);

  boolean isKnown() {
    return likeness > 0;
  }
}
