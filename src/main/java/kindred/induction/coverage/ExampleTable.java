package kindred.induction.coverage;

import java.util.List;
import java.util.stream.Stream;
import kindred.induction.Examples;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.SymbolTable;
import kindred.term.Term;

/**
 * The training examples as tuples. Each has a number; the positives come first, and the negatives
 * start at a new word of a set of {@link RowSets}.
 */
public final class ExampleTable {
  public final int positives;
  public final int negatives;
  public final int positiveWords;
  public final double negativeWeight;

  /** The numbers that examples have. */
  public final long[] all;

  /** For each place of the head, the value that each example has there. */
  public final int[][] columns;

  public ExampleTable(
      ModeDeclaration head, Examples examples, double negativeWeight, SymbolTable symbols) {
    this.negativeWeight = negativeWeight;
    positives = examples.positives().size();
    negatives = examples.negatives().size();
    positiveWords = RowSets.words(positives);
    all = new long[positiveWords + RowSets.words(negatives)];
    columns = new int[head.arity()][all.length * Long.SIZE];
    enter(examples.positives(), 0, head, symbols);
    enter(examples.negatives(), positiveWords * Long.SIZE, head, symbols);
  }

  private void enter(List<Term> examples, int first, ModeDeclaration head, SymbolTable symbols) {
    for (int i = 0; i < examples.size(); i++) {
      int[] tuple = symbols.ids(head.match(examples.get(i)).orElseThrow());
      for (int place = 0; place < tuple.length; place++) {
        columns[place][first + i] = tuple[place];
      }
      RowSets.add(all, first + i);
    }
  }

  public int size() {
    return positives + negatives;
  }

  public int positivesIn(long[] examples) {
    return RowSets.count(examples, 0, positiveWords);
  }

  public int negativesIn(long[] examples) {
    return RowSets.count(examples, positiveWords, all.length);
  }

  /** Returns all the negatives, and the positives that are not in a set. */
  public long[] withoutPositives(long[] covered) {
    return RowSets.minus(all, covered, positiveWords);
  }

  /** Returns the weight of the errors of a definition that covers a set. */
  public double errors(long[] covered) {
    return positives - positivesIn(covered) + negativeWeight * negativesIn(covered);
  }

  int[] tuple(int example) {
    return Stream.of(columns).mapToInt(column -> column[example]).toArray();
  }
}
