package kindred.go.memory;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Precedent;
import kindred.go.advice.SourceGame;
import kindred.go.analogy.CaseBase;
import kindred.io.InputException;

/** What the full model has learned. Immutable, and threads may share it. */
public final class SchemaLibrary {
  final Forms forms;
  final SchemaTable table;
  final CaseBase precedents;
  final List<DecisionTree> trees;

  private final List<SourceGame> sources;

  SchemaLibrary(
      List<SourceGame> sources,
      Forms forms,
      SchemaTable table,
      CaseBase precedents,
      List<DecisionTree> trees) {
    this.sources = List.copyOf(sources);
    this.forms = forms;
    this.table = table;
    this.precedents = precedents;
    this.trees = List.copyOf(trees);
  }

  /** Reads what {@link #write} wrote, in some version of the format. */
  public static SchemaLibrary read(DataInputStream in, List<SourceGame> sources, int version)
      throws IOException {
    return LibraryFormat.read(in, sources, version);
  }

  /** Writes all but the sources. */
  public void write(DataOutputStream out) throws IOException {
    LibraryFormat.write(this, out);
  }

  /** Returns the games that it learned from. */
  public List<SourceGame> sources() {
    return sources;
  }

  /** Counts the entries that were formed from one move. */
  public int exemplars() {
    return (int) table.slots().filter(slot -> table.cases(slot) == 1).count();
  }

  /** Counts the entries that were formed from several. */
  public int schemas() {
    return table.size() - exemplars();
  }

  /** Returns the library with only so many of its most useful schemas and exemplars. */
  public SchemaLibrary pruned(int most) {
    if (table.size() <= most) {
      return this;
    }
    int[] slots = table.sortedSlots();
    float[] uses = new float[slots.length];
    for (int i = 0; i < slots.length; i++) {
      uses[i] = usefulness(slots[i]);
    }
    SchemaTable kept = new SchemaTable(most);
    for (int i : MoveProbabilities.best(uses, slots.length, most, 0)) {
      kept.copy(table, slots[i]);
    }
    return new SchemaLibrary(sources, forms, kept, precedents, trees);
  }

  /** Estimates what dropping an entry would cost: its weight, squared, each time that it recurs. */
  private float usefulness(int slot) {
    return table.weight(slot) * table.weight(slot) * (table.cases(slot) - 0.9f);
  }

  /** Returns an advisor. The theory must define the features that the library was learned with. */
  public MoveAdvisor advisor(GoTheory theory) {
    TheoryQueries queries = theory.queries();
    List<String> missing = new ArrayList<>(forms.features);
    missing.removeAll(queries.features());
    if (!missing.isEmpty()) {
      throw new InputException(
          "this library was learned with the features %s; add their theory with --theory"
              .formatted(missing));
    }
    return new SchemaAdvisor(this, queries);
  }

  Precedent cite(
      String name, String description, List<Integer> points, double weight, int cases, int moveId) {
    String game = sources.get(MoveId.game(moveId)).title();
    return new Precedent(name, description, points, weight, cases, game, MoveId.move(moveId));
  }
}
