package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kindred.io.InputException;
import kindred.term.Int;
import kindred.term.Term;

/**
 * Where the facts of one predicate keep a position. Indexes count from 0.
 *
 * @param entity the index of what is placed, or -1 if the predicate itself says what
 */
record Layout(String predicate, int entity, int x, int y) {
  /** Reads an answer {@code (placesBy P ENTITY X Y)}, whose indexes count from 1. */
  static Layout of(Term answer) {
    return new Layout(
        answer.arg(0).name(), index(answer.arg(1)), index(answer.arg(2)), index(answer.arg(3)));
  }

  private static int index(Term fromOne) {
    if (fromOne instanceof Int place) {
      return place.intValue() - 1;
    }
    throw new InputException("placesBy/4 takes the numbers of arguments, not " + fromOne);
  }

  boolean namesEntity() {
    return entity >= 0;
  }

  boolean fits(Term fact) {
    return fact.is(predicate, namesEntity() ? 3 : 2);
  }

  Term write(Term who, Term column, Term row) {
    List<Term> args = new ArrayList<>(Collections.nCopies(namesEntity() ? 3 : 2, who));
    args.set(x, column);
    args.set(y, row);
    return term(predicate, args);
  }
}
