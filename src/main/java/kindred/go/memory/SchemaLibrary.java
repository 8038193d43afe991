package kindred.go.memory;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kindred.go.advice.Advisor;
import kindred.go.advice.Precedent;
import kindred.go.advice.Source;
import kindred.io.InputException;

/** What the full model has learned. Immutable, and threads may share it. */
public final class SchemaLibrary {
  final Forms forms;
  final Pool pool;
  final List<Net> nets;

  private final List<Source> sources;

  SchemaLibrary(List<Source> sources, Forms forms, Pool pool, List<Net> nets) {
    this.sources = List.copyOf(sources);
    this.forms = forms;
    this.pool = pool;
    this.nets = List.copyOf(nets);
  }

  /** Reads what {@link #write} wrote. */
  public static SchemaLibrary read(DataInputStream in, List<Source> sources) throws IOException {
    return LibraryFormat.read(in, sources);
  }

  /** Writes all but the sources. */
  public void write(DataOutputStream out) throws IOException {
    LibraryFormat.write(this, out);
  }

  /** Returns the games that it learned from. */
  public List<Source> sources() {
    return sources;
  }

  /** Counts the entries that were formed from one move. */
  public int exemplars() {
    return (int) pool.slots().filter(slot -> pool.cases(slot) == 1).count();
  }

  /** Counts the entries that were formed from several. */
  public int schemas() {
    return pool.size() - exemplars();
  }

  /** Returns the library with only so many of its most useful schemas and exemplars. */
  public SchemaLibrary pruned(int most) {
    if (pool.size() <= most) {
      return this;
    }
    int[] slots = pool.sortedSlots();
    float[] uses = new float[slots.length];
    for (int i = 0; i < slots.length; i++) {
      uses[i] = usefulness(slots[i]);
    }
    Pool kept = new Pool(most);
    for (int i : Chances.best(uses, slots.length, most, 0)) {
      kept.copy(pool, slots[i]);
    }
    return new SchemaLibrary(sources, forms, kept, nets);
  }

  /** Estimates what dropping an entry would cost: its weight, squared, each time that it recurs. */
  private float usefulness(int slot) {
    return pool.weight(slot) * pool.weight(slot) * (pool.cases(slot) - 0.9f);
  }

  /** Returns an advisor. The theory must define the features that the library was learned with. */
  public Advisor advisor(GoTheory theory) {
    Judge judge = theory.judge();
    List<String> missing = new ArrayList<>(forms.features);
    missing.removeAll(judge.features());
    if (!missing.isEmpty()) {
      throw new InputException(
          "this library was learned with the features %s; add their theory with --theory"
              .formatted(missing));
    }
    return new SchemaAdvisor(this, judge);
  }

  Precedent cite(
      String name,
      String description,
      List<Integer> points,
      double weight,
      int cases,
      int occasion) {
    String game = sources.get(Occasion.game(occasion)).title();
    return new Precedent(name, description, points, weight, cases, game, Occasion.move(occasion));
  }
}
