package kindred.induction.effects;

import it.unimi.dsi.fastutil.ints.Int2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Literal;
import kindred.datalog.Relation;
import kindred.datalog.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Lists, cheapest first, the clauses that derive one fact in one transition. It works back from the
 * fact's parts: each is a constant, or is found by a call whose other arguments are explained in
 * turn.
 */
final class Pathfinder {
  private static final int MOST_PATHS = 20_000;
  private static final double MOST_BITS = 40;
  private static final int MOST_CALLS = 6;
  private static final double VARIABLE_BITS = 0.2;
  private static final double OLD_VALUE_BITS = 0.3;
  private static final double RIVAL_BITS = 3;
  private static final double FREE_BITS = 0.7;

  /** A variable that stands twice in one call is most often a coincidence. */
  static final double REPEAT_BITS = 2.5;

  /**
   * A static relation that has more rows with a value than this must be given its other columns.
   */
  private static final int FEW_ROWS = 4;

  /** A column that has yet to be filled, and the stack of the others. */
  private record Slot(
      int call,
      int column,
      int value,
      long sorts,
      Mode.Place place,
      boolean mayBeFree,
      @Nullable Slot rest) {}

  /** A clause in the making. {@code values} has what each variable stands for in the transition. */
  private record Path(
      List<Literal.Call> calls,
      IntList values,
      LongList sorts,
      @Nullable Slot open,
      double bits,
      double estimate) {}

  /** A search of a mode, given by its place in the language, for the rows with a value. */
  private record Lookup(int mode, int column, int value, long sorts) {}

  private final Language language;
  private final Transition transition;
  private final int[] replaced;
  private final int[] arguments;
  private final @Nullable Relation own;
  private final Int2LongMap valuesInView = new Int2LongLinkedOpenHashMap();
  private final Map<Lookup, List<int[]>> lookups = new HashMap<>();
  private final PriorityQueue<Path> queue =
      new PriorityQueue<>(Comparator.comparingDouble(Path::estimate));
  private final Set<List<Literal.Call>> listed = new HashSet<>();
  private int queued;
  private double mostBits = MOST_BITS;

  /** Takes also the arguments of the fact that this one replaces, which is the likeliest source. */
  Pathfinder(Language language, Transition transition, int fact, int[] replaced) {
    this.replaced = replaced;
    Mode written = language.heads().get(language.heads().size() - 1);
    int[] whole = CompiledQuery.unbound(written.arity());
    whole[0] = fact;
    arguments = Arrays.copyOfRange(written.rows(transition, whole).get(0), 1, written.arity());
    own =
        language.modes().stream()
            .filter(
                mode -> mode.arity() == replaced.length && !mode.isStatic() && !mode.hasInputs())
            .filter(mode -> mode.rows(transition, replaced).stream().anyMatch(this::isReplaced))
            .map(Mode::relation)
            .findFirst()
            .orElse(null);
    this.language = language;
    this.transition = transition;
    language.modes().stream()
        .filter(mode -> !mode.isStatic() && !mode.hasInputs())
        .forEach(this::noteValues);
    Path empty = new Path(List.of(), IntList.of(fact), LongList.of(0L), null, 0, 0);
    for (Mode head : language.heads()) {
      int[] pattern = CompiledQuery.unbound(head.arity());
      pattern[0] = fact;
      for (int[] row : head.rows(transition, pattern)) {
        offer(withCall(empty, head, row, 0, Language.CONCLUSION, 0L, false));
      }
    }
  }

  private void noteValues(Mode mode) {
    if (mode.places().stream().allMatch(place -> place.role() == Mode.Role.OUTPUT)) {
      for (int[] row : mode.rows(transition, CompiledQuery.unbound(mode.arity()))) {
        for (int i = 0; i < row.length; i++) {
          valuesInView.put(row[i], valuesInView.get(row[i]) | mode.place(i).sorts());
        }
      }
    }
  }

  /** Returns the next clause, or nothing once all that are left are longer than some bits. */
  Optional<CandidateClause> next(double bits) {
    mostBits = Math.min(mostBits, bits);
    while (!queue.isEmpty() && queue.element().estimate() <= mostBits) {
      Path path = queue.remove();
      if (path.open() != null) {
        expand(path, path.open());
      } else if (listed.add(path.calls())) {
        return Optional.of(
            new CandidateClause(List.copyOf(path.calls()), path.sorts(), path.bits()));
      }
    }
    return Optional.empty();
  }

  private void expand(Path path, Slot slot) {
    offer(
        filled(
            path,
            slot,
            Literal.constant(slot.value()),
            slot.place().constantBits().applyAsDouble(slot.value())));
    if (slot.place().role() == Mode.Role.CONSTANT) {
      return;
    }
    for (int variable = 1; variable < path.values().size(); variable++) {
      if (fits(path, variable, slot)) {
        offer(
            filled(
                path,
                slot,
                variable,
                path.calls().get(slot.call()).args().contains(variable)
                    ? REPEAT_BITS
                    : VARIABLE_BITS));
      }
    }
    int fresh = path.values().size();
    Path named = filled(withVariable(path, slot), slot, fresh, VARIABLE_BITS);
    boolean isAwaited = isAwaited(slot.value(), slot.rest());
    if (slot.place().role() == Mode.Role.OUTPUT && (slot.mayBeFree() || isAwaited)) {
      offer(isAwaited ? named : filled(withVariable(path, slot), slot, fresh, FREE_BITS));
    }
    if (path.calls().size() < MOST_CALLS && queued < MOST_PATHS) {
      for (int mode = 0; mode < language.modes().size(); mode++) {
        findBy(mode, named, slot, fresh);
      }
    }
  }

  /** Offers each call of a mode that gives a variable its value. */
  private void findBy(int number, Path path, Slot slot, int variable) {
    Mode mode = language.modes().get(number);
    for (int column = 0; column < mode.arity(); column++) {
      Mode.Place place = mode.place(column);
      if (place.role() == Mode.Role.OUTPUT && (place.sorts() & slot.sorts()) != 0) {
        List<int[]> rows =
            lookups.computeIfAbsent(
                new Lookup(number, column, slot.value(), slot.sorts()), this::rows);
        boolean mayBeFree = !mode.isStatic() || rows.size() <= FEW_ROWS;
        for (int[] row : rows) {
          if (!repeats(path, mode, row)) {
            offer(withCall(path, mode, row, column, variable, slot.sorts(), mayBeFree));
          }
        }
      }
    }
  }

  private List<int[]> rows(Lookup lookup) {
    Mode mode = language.modes().get(lookup.mode());
    int[] pattern = CompiledQuery.unbound(mode.arity());
    pattern[lookup.column()] = lookup.value();
    return mode.rows(
        transition, pattern, input -> valuesOf(mode.sorts(input, lookup.column(), lookup.sorts())));
  }

  private int[] valuesOf(long sorts) {
    return valuesInView
        .keySet()
        .intStream()
        .filter(value -> (valuesInView.get(value) & sorts) != 0)
        .toArray();
  }

  /** Tells whether a row is one that the path has called for already, as far as it is filled. */
  private static boolean repeats(Path path, Mode mode, int[] row) {
    for (Literal.Call call : path.calls()) {
      boolean same = call.relation().equals(mode.relation());
      for (int i = 0; same && i < row.length; i++) {
        int arg = call.args().getInt(i);
        same = arg == Integer.MIN_VALUE || row[i] == (arg < 0 ? ~arg : path.values().getInt(arg));
      }
      if (same) {
        return true;
      }
    }
    return false;
  }

  private static boolean fits(Path path, int variable, Slot slot) {
    return path.values().getInt(variable) == slot.value()
        && (path.sorts().getLong(variable) & slot.sorts()) != 0;
  }

  private static boolean isAwaited(int value, @Nullable Slot slots) {
    return slots != null && (slots.value() == value || isAwaited(value, slots.rest()));
  }

  private static Path withVariable(Path path, Slot slot) {
    IntList values = new IntArrayList(path.values());
    LongList sorts = new LongArrayList(path.sorts());
    values.add(slot.value());
    sorts.add(slot.sorts());
    return new Path(path.calls(), values, sorts, path.open(), path.bits(), 0);
  }

  private static Path filled(Path path, Slot slot, int argument, double bits) {
    List<Literal.Call> calls = new ArrayList<>(path.calls());
    int[] args = calls.get(slot.call()).args().toIntArray();
    args[slot.column()] = argument;
    calls.set(slot.call(), Literal.Call.of(calls.get(slot.call()).relation(), args));
    return new Path(calls, path.values(), path.sorts(), slot.rest(), path.bits() + bits, 0);
  }

  @SuppressWarnings("ReferenceEquality") // A fact has one row, which no other relation shares.
  private boolean isReplaced(int[] row) {
    return row == replaced;
  }

  private Path withCall(
      Path path, Mode mode, int[] row, int column, int variable, long sorts, boolean mayBeFree) {
    int[] args = new int[row.length];
    Arrays.fill(args, Integer.MIN_VALUE);
    args[column] = variable;
    Slot open = path.open();
    for (int i = row.length - 1; i >= 0; i--) {
      if (i != column) {
        open =
            new Slot(
                path.calls().size(),
                i,
                row[i],
                mode.sorts(i, column, sorts),
                mode.place(i),
                mayBeFree,
                open);
      }
    }
    List<Literal.Call> calls = new ArrayList<>(path.calls());
    calls.add(Literal.Call.of(mode.relation(), args));
    return new Path(
        calls,
        path.values(),
        path.sorts(),
        open,
        path.bits()
            + (isReplaced(row)
                ? OLD_VALUE_BITS
                : mode.bits() + (isRival(mode, row, column) ? RIVAL_BITS : 0)),
        0);
  }

  /** Tells whether a row gives the value of another variable of the kind that changed. */
  private boolean isRival(Mode mode, int[] row, int column) {
    return mode.relation().equals(own)
        && column < replaced.length
        && replaced[column] != arguments[column]
        && row.length == replaced.length;
  }

  /** Queues a path by its bits so far, and a guess at those that its open slots will take. */
  private void offer(Path path) {
    double estimate = path.bits() + 1e-7 * queued++;
    for (Slot slot = path.open(); slot != null; slot = slot.rest()) {
      estimate += guess(path, slot);
    }
    if (estimate <= mostBits && queued < 2 * MOST_PATHS) {
      queue.add(
          new Path(path.calls(), path.values(), path.sorts(), path.open(), path.bits(), estimate));
    }
  }

  private double guess(Path path, Slot slot) {
    double constant = slot.place().constantBits().applyAsDouble(slot.value());
    if (slot.place().role() == Mode.Role.CONSTANT) {
      return constant;
    }
    boolean isOutput = slot.place().role() == Mode.Role.OUTPUT;
    if (path.values().contains(slot.value())
        || isAwaited(slot.value(), slot.rest())
        || (isOutput && slot.mayBeFree())) {
      return VARIABLE_BITS;
    }
    return Math.min(constant, (valuesInView.get(slot.value()) & slot.sorts()) != 0 ? 1 : 3);
  }
}
