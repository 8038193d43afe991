package kindred.induction;

import java.util.List;
import kindred.term.Term;

/**
 * The training examples as tuples. Each has a number; the positives come first, and the negatives
 * start at a new word of a set of {@link Rows}.
 */
final class Sample {
  final int positives;
  final int negatives;
  final int positiveWords;
  final double negativeWeight;

  /** The numbers that examples have. */
  final long[] all;

  /** For each place of the head, the value that each example has there. */
  final int[][] columns;

  Sample(Mode head, Examples examples, double negativeWeight, Symbols symbols) {
    this.negativeWeight = negativeWeight;
    positives = examples.positives().size();
    negatives = examples.negatives().size();
    positiveWords = Rows.words(positives);
    all = new long[positiveWords + Rows.words(negatives)];
    columns = new int[head.arity()][all.length * Long.SIZE];
    enter(examples.positives(), 0, head, symbols);
    enter(examples.negatives(), positiveWords * Long.SIZE, head, symbols);
  }

  private void enter(List<Term> examples, int first, Mode head, Symbols symbols) {
    for (int i = 0; i < examples.size(); i++) {
      int[] tuple = symbols.ids(head.match(examples.get(i)).orElseThrow());
      for (int place = 0; place < tuple.length; place++) {
        columns[place][first + i] = tuple[place];
      }
      Rows.add(all, first + i);
    }
  }

  int size() {
    return positives + negatives;
  }

  int positivesIn(long[] examples) {
    return Rows.count(examples, 0, positiveWords);
  }

  int negativesIn(long[] examples) {
    return Rows.count(examples, positiveWords, all.length);
  }

  /** Returns all the negatives, and the positives that are not in a set. */
  long[] withoutPositives(long[] covered) {
    return Rows.minus(all, covered, positiveWords);
  }

  /** Returns the weight of the errors of a definition that covers a set. */
  double errors(long[] covered) {
    return positives - positivesIn(covered) + negativeWeight * negativesIn(covered);
  }
}
