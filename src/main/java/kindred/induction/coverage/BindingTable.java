package kindred.induction.coverage;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import kindred.induction.background.IndexedRelation;
import kindred.induction.background.SymbolTable;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.HypothesisLanguage;
import org.jspecify.annotations.Nullable;

/**
 * A table of bindings: a column for each variable, and rows that each stem from one example.
 *
 * <p>Partial clauses with the same variables share a scope, and differ in which rows are live, so
 * what a literal says of a row is worked out once. A literal with new variables leads to another
 * scope: one with more rows if it is joined, or the same rows if it is determinate.
 */
public final class BindingTable {
  /**
   * A column's heading.
   *
   * @param type the number of its type
   * @param depth how many literals lie between it and the head
   * @param latent the determinate literal that binds it, which joins a clause when it is used
   */
  public record Variable(int type, int depth, @Nullable BodyLiteral latent) {}

  /** A joined scope, and the rows of this one that it was made from. */
  private static final class Joined {
    final BindingTable scope;
    final long[] basis;

    Joined(BindingTable scope, long[] basis) {
      this.scope = scope;
      this.basis = basis;
    }
  }

  public final List<Variable> variables;
  public final int positiveWords;
  public final int words;

  /** The example that each row stems from, in rising order; -1 for the rows that fill a word. */
  public final int[] examples;

  /** Whether no example has two rows. */
  public final boolean isFlat;

  private final SymbolTable symbols;
  private final @Nullable BindingTable parent;
  private final int @Nullable [] parentRows;
  private final AtomicReferenceArray<int @Nullable []> columns;
  private final Map<BodyLiteral, BodyLiteral> latents = new HashMap<>();
  private final Map<BodyLiteral, LiteralCoverage> truths = new HashMap<>();
  private final Map<BodyLiteral, Joined> joins = new HashMap<>();
  private final Map<List<BodyLiteral>, BindingTable> layers = new HashMap<>();
  private @Nullable CandidateLiterals candidates;

  /** Makes the scope of an empty body, which has a row for each example. */
  public BindingTable(ExampleTable sample, int[] types, SymbolTable symbols) {
    this(
        symbols,
        IntStream.of(types).mapToObj(type -> new Variable(type, 0, null)).toList(),
        sample.positiveWords,
        IntStream.range(0, sample.all.length * Long.SIZE)
            .map(row -> RowSets.has(sample.all, row) ? row : -1)
            .toArray(),
        true,
        null,
        null);
    for (int place = 0; place < types.length; place++) {
      columns.set(place, sample.columns[place]);
    }
  }

  private BindingTable(
      SymbolTable symbols,
      List<Variable> variables,
      int positiveWords,
      int[] examples,
      boolean isFlat,
      @Nullable BindingTable parent,
      int @Nullable [] parentRows) {
    this.symbols = symbols;
    this.variables = variables;
    this.positiveWords = positiveWords;
    this.words = RowSets.words(examples.length);
    this.examples = examples;
    this.isFlat = isFlat;
    this.parent = parent;
    this.parentRows = parentRows;
    this.columns = new AtomicReferenceArray<>(variables.size());
    if (parent != null) {
      latents.putAll(parent.latents);
    }
  }

  public int size() {
    return variables.size();
  }

  /** Returns a number above that of every symbol in the columns. */
  int symbolLimit() {
    return symbols.count();
  }

  public int type(int variable) {
    return variables.get(variable).type();
  }

  /** Returns a variable's value in each row. */
  public int[] column(int variable) {
    int[] column = columns.get(variable);
    if (column == null) {
      int[] inherited = Objects.requireNonNull(parent).column(variable);
      column = parentRows == null ? inherited : gather(inherited, parentRows);
      columns.set(variable, column);
    }
    return column;
  }

  private static int[] gather(int[] values, int[] rows) {
    int[] gathered = new int[rows.length];
    for (int row = 0; row < rows.length; row++) {
      gathered[row] = rows[row] < 0 ? SymbolTable.NONE : values[rows[row]];
    }
    return gathered;
  }

  public CandidateLiterals candidates(HypothesisLanguage language) {
    if (candidates == null) {
      candidates = new CandidateLiterals(this, language);
    }
    return candidates;
  }

  /** Returns what is known of a literal's truth in each row. */
  LiteralCoverage truth(BodyLiteral literal) {
    if (parent != null && parentRows == null && literal.lastVariable() < parent.size()) {
      return parent.truth(literal);
    }
    return truths.computeIfAbsent(literal, unused -> new LiteralCoverage(this, literal));
  }

  /** Returns a determinate literal with its variables numbered, if they are in this scope. */
  public @Nullable BodyLiteral latent(BodyLiteral literal) {
    return latents.isEmpty() ? null : latents.get(literal);
  }

  /** Returns the depth that a literal's new variables would have. */
  public int depthAfter(BodyLiteral literal) {
    int depth = 0;
    for (int arg : literal.args) {
      depth = BodyLiteral.isVariable(arg) ? Math.max(depth, variables.get(arg).depth()) : depth;
    }
    return depth + 1;
  }

  /** Returns the scope with a row for each answer of a literal, unless that has too many. */
  public Optional<BindingTable> join(
      CandidateLiteral generator, long[] live, int mostRows, LongAdder work) {
    Joined known = joins.get(generator.literal);
    if (known == null || !RowSets.isSubset(live, known.basis)) {
      long[] wider = known == null ? live : RowSets.union(live, known.basis);
      long[] basis = count(generator, wider, mostRows, work) <= mostRows ? wider : live;
      if (count(generator, basis, mostRows, work) > mostRows) {
        return Optional.empty();
      }
      known = new Joined(joined(generator, basis, work), basis);
      joins.put(generator.literal, known);
    }
    return Optional.of(known.scope);
  }

  private int count(CandidateLiteral generator, long[] rows, int most, LongAdder work) {
    LiteralCoverage.Probe probe = generator.truth().probe();
    int count = 0;
    for (int row = RowSets.next(rows, 0);
        row >= 0 && count <= most;
        row = RowSets.next(rows, row + 1)) {
      count += probe.answersOrNone(row).length;
    }
    work.add(RowSets.count(rows));
    return count;
  }

  private BindingTable joined(CandidateLiteral generator, long[] basis, LongAdder work) {
    LiteralCoverage.Probe probe = generator.truth().probe();
    List<int[]> answers = new ArrayList<>();
    IntStream.Builder sources = IntStream.builder();
    boolean flat = isFlat;
    int split = 0;
    for (int part = 0; part < 2; part++) {
      int end = (part == 0 ? positiveWords : words) * Long.SIZE;
      int row = RowSets.next(basis, part * positiveWords * Long.SIZE);
      for (; row >= 0 && row < end; row = RowSets.next(basis, row + 1)) {
        int[][] found = probe.answersOrNone(row);
        flat &= found.length <= 1;
        for (int[] answer : found) {
          answers.add(answer);
          sources.add(row);
        }
      }
      while (answers.size() % Long.SIZE != 0) {
        answers.add(new int[0]);
        sources.add(-1);
      }
      split = part == 0 ? RowSets.words(answers.size()) : split;
    }
    work.add(2L * answers.size());
    int[] rows = sources.build().toArray();
    List<Variable> all = new ArrayList<>(variables);
    all.addAll(newVariables(generator, null));
    BindingTable child =
        new BindingTable(symbols, all, split, gather(examples, rows), flat, this, rows);
    child.fill(size(), generator.literal, answers);
    return child;
  }

  /** Returns the scope that also has the variables of some determinate literals. */
  public BindingTable extend(List<CandidateLiteral> determinate, LongAdder work) {
    List<BodyLiteral> key = determinate.stream().map(candidate -> candidate.literal).toList();
    return layers.computeIfAbsent(key, unused -> extended(determinate, work));
  }

  private BindingTable extended(List<CandidateLiteral> determinate, LongAdder work) {
    List<Variable> all = new ArrayList<>(variables);
    for (CandidateLiteral candidate : determinate) {
      all.addAll(newVariables(candidate, candidate.literal.numbered(all.size())));
    }
    BindingTable child =
        new BindingTable(symbols, all, positiveWords, examples, isFlat, this, null);
    int first = size();
    for (CandidateLiteral candidate : determinate) {
      child.latents.put(candidate.literal, candidate.literal.numbered(first));
      first = child.fill(first, candidate.literal, firstAnswers(candidate));
      work.add(2L * examples.length);
    }
    return child;
  }

  private List<int[]> firstAnswers(CandidateLiteral candidate) {
    LiteralCoverage.Probe probe = candidate.truth().probe();
    List<int[]> answers = new ArrayList<>(examples.length);
    int[] none = {};
    for (int row = 0; row < examples.length; row++) {
      int[][] found = isPadding(row) ? IndexedRelation.NO_TUPLES : probe.answersOrNone(row);
      answers.add(found.length == 0 ? none : found[0]);
    }
    return answers;
  }

  private boolean isPadding(int row) {
    return examples[row] < 0;
  }

  private List<Variable> newVariables(CandidateLiteral candidate, @Nullable BodyLiteral latent) {
    int depth = depthAfter(candidate.literal);
    return IntStream.of(candidate.literal.freePlaces())
        .mapToObj(place -> new Variable(candidate.typeOf(place), depth, latent))
        .toList();
  }

  /** Sets the columns of a literal's new variables, and returns the number after theirs. */
  private int fill(int first, BodyLiteral literal, List<int[]> answers) {
    int variable = first;
    for (int place : literal.freePlaces()) {
      int[] column = new int[answers.size()];
      for (int row = 0; row < column.length; row++) {
        column[row] = answers.get(row).length == 0 ? SymbolTable.NONE : answers.get(row)[place];
      }
      columns.set(variable++, column);
    }
    return variable;
  }

  /** Returns the rows of this joined scope that stem from some rows of its parent. */
  public long[] inherit(long[] parentLive) {
    int[] sources = Objects.requireNonNull(parentRows);
    long[] live = new long[words];
    for (int row = 0; row < sources.length; row++) {
      if (sources[row] >= 0 && RowSets.has(parentLive, sources[row])) {
        RowSets.add(live, row);
      }
    }
    return live;
  }

  /** Returns a hash of the examples that some rows stem from. */
  public long fingerprint(long[] live) {
    long hash = 0;
    int last = -1;
    for (int row = RowSets.next(live, 0); row >= 0; row = RowSets.next(live, row + 1)) {
      hash = examples[row] == last ? hash : HashCommon.mix(hash + examples[row] + 1);
      last = examples[row];
    }
    return hash;
  }

  /** Drops the scopes that were made from this one, to free their memory. */
  public void forgetDescendants() {
    joins.clear();
    layers.clear();
  }
}
