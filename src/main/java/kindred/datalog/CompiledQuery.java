package kindred.datalog;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import kindred.io.InputException;
import kindred.term.Int;

/** A conjunction, compiled to nested loops. It must not be run again from within its own run. */
public final class CompiledQuery {
  private static final int NONE = TermTable.NONE;

  /** Hears each solution, as the value of each variable. The array is reused. */
  @FunctionalInterface
  public interface Solutions {
    /** Takes a solution. */
    void accept(int[] values);
  }

  /** The rest of a conjunction. It returns true to stop the search. */
  private interface Step {
    boolean run(Transition transition, int[] values);
  }

  private final List<Literal> literals;
  private final int[] values;
  private final Step first;
  private Predicate<int[]> stopsAt = any -> true;

  private CompiledQuery(List<Literal> literals, BitSet given, int width) {
    this.literals = literals;
    values = new int[Math.max(width, width(literals))];
    first = compile(literals, given, (transition, found) -> stopsAt.test(found));
  }

  /**
   * Compiles literals in their order, but that one waits until it can be run.
   *
   * @param given the variables that have values beforehand
   * @param width how many variables there are, at least
   * @throws InputException if some literal can never be run
   */
  public static CompiledQuery inOrder(List<? extends Literal> literals, BitSet given, int width) {
    return new CompiledQuery(
        JoinOrder.of(literals, given, (call, known) -> 0)
            .orElseThrow(
                () -> new InputException("a condition compares variables that nothing binds")),
        given,
        width);
  }

  /** Compiles literals in the order that looks most up, and lists least. */
  public static CompiledQuery joined(List<? extends Literal> literals, BitSet given, int width) {
    return inOrder(
        JoinOrder.of(literals, given, CompiledQuery::breadth).orElse(List.copyOf(literals)),
        given,
        width);
  }

  /** A theory's relation may need its arguments, so it comes after all that is stored. */
  private static int breadth(Literal.Call call, boolean[] known) {
    int open = 0;
    boolean isJoined = false;
    for (int i = 0; i < known.length; i++) {
      open += known[i] ? 0 : 1;
      isJoined |= known[i] && call.args().getInt(i) >= 0;
    }
    if (open == 0
        || call.relation() instanceof Primitives.Constructor
        || call.relation() instanceof Primitives.Equality) {
      return 0;
    }
    boolean isFluent = call.relation() instanceof Primitives.Fluent;
    boolean isStored =
        isFluent || (call.relation() instanceof StaticRelation facts && facts.isStored());
    return isStored ? 2 * open + (isFluent ? 0 : 1) + (isJoined ? 0 : 100) : 1_000;
  }

  /** Compiles literals in their order, where no variable has a value beforehand. */
  public static CompiledQuery inOrder(List<? extends Literal> literals) {
    return inOrder(literals, new BitSet(), 0);
  }

  /** Returns one more than the highest variable of some literals. */
  public static int width(List<? extends Literal> literals) {
    int width = 0;
    for (Literal literal : literals) {
      width = Math.max(width, literal.width());
    }
    return width;
  }

  /** Returns a pattern that leaves every column open. */
  public static int[] unbound(int columns) {
    int[] pattern = new int[columns];
    Arrays.fill(pattern, NONE);
    return pattern;
  }

  /** Tells whether a row has what a pattern asks for. */
  public static boolean fits(int[] row, int[] pattern) {
    for (int i = 0; i < row.length; i++) {
      if (pattern[i] != NONE && pattern[i] != row[i]) {
        return false;
      }
    }
    return true;
  }

  /** Returns the literals, in the order in which they run. */
  public List<Literal> literals() {
    return literals;
  }

  /** Tells whether there is a solution, given the values of the first variables. */
  public boolean holds(Transition transition, int... given) {
    return find(transition, given, any -> true);
  }

  /** Reports every solution, given the values of the first variables. */
  public void forEach(Transition transition, int[] given, Solutions solutions) {
    find(
        transition,
        given,
        found -> {
          solutions.accept(found);
          return false;
        });
  }

  /** Tells whether some solution passes a test, and looks no further than the first that does. */
  public boolean find(Transition transition, int[] given, Predicate<int[]> test) {
    System.arraycopy(given, 0, values, 0, Math.min(given.length, values.length));
    stopsAt = test;
    return first.run(transition, values);
  }

  private static Step compile(List<Literal> literals, BitSet given, Step last) {
    if (literals.isEmpty()) {
      return last;
    }
    Literal literal = literals.get(0);
    Step rest =
        compile(literals.subList(1, literals.size()), JoinOrder.after(literal, given), last);
    if (literal instanceof Literal.Not not) {
      Step inner = compile(not.body(), given, (transition, values) -> true);
      return (transition, values) -> !inner.run(transition, values) && rest.run(transition, values);
    }
    if (rest instanceof Join filter
        && literal instanceof Literal.Call call
        && call.relation() instanceof Primitives.AnyFact facts
        && filter.looksUpOnly(call.args().getInt(0), given)) {
      return filter.overFacts(facts.next(), call.args().getInt(0));
    }
    return literal instanceof Literal.Count count
        ? counter(count, given, rest)
        : new Join((Literal.Call) literal, given, rest);
  }

  private static Step counter(Literal.Count count, BitSet given, Step rest) {
    int[] found = new int[1];
    Step inner = compile(count.body(), given, (transition, values) -> ++found[0] < 0);
    boolean isTest = given.get(count.result());
    return (transition, values) -> {
      found[0] = 0;
      inner.run(transition, values);
      int number = count.table().id(Int.of(found[0]));
      if (isTest && values[count.result()] != number) {
        return false;
      }
      values[count.result()] = number;
      return rest.run(transition, values);
    };
  }

  /** The loop over the rows of one call. */
  private static final class Join implements Step {
    private final Relation relation;
    private final int[] args;
    private final int[] pattern;
    private final int[] passed;
    private final int[] known;
    private final int[] bound;
    private final int[] repeated;
    private final Step rest;

    Join(Literal.Call call, BitSet given, Step rest) {
      this.rest = rest;
      relation = call.relation();
      args = call.args().toIntArray();
      pattern = new int[args.length];
      // Induction compiles a query for each candidate, so this is one pass with no stream.
      IntList known = new IntArrayList(args.length);
      IntList passed = new IntArrayList(args.length);
      IntList bound = new IntArrayList(args.length);
      IntList repeated = new IntArrayList(0);
      for (int column = 0; column < args.length; column++) {
        int arg = args[column];
        pattern[column] = arg < 0 ? ~arg : NONE;
        if (arg < 0) {
          known.add(column);
        } else if (given.get(arg)) {
          known.add(column);
          passed.add(column);
        } else {
          (call.args().indexOf(arg) == column ? bound : repeated).add(column);
        }
      }
      this.known = known.toIntArray();
      this.passed = passed.toIntArray();
      this.bound = bound.toIntArray();
      this.repeated = repeated.toIntArray();
    }

    /** Tells whether this asks a static relation about nothing but one variable that was free. */
    boolean looksUpOnly(int variable, BitSet given) {
      return relation instanceof StaticRelation
          && variable >= 0
          && !given.get(variable)
          && known.length == 1
          && args[known[0]] == variable;
    }

    /** Returns the loop that runs this for each fact of a state, and passes quickly over most. */
    Step overFacts(boolean next, int variable) {
      BitSet barren = new BitSet();
      return (transition, values) -> {
        for (int fact : (next ? transition.after() : transition.before()).state().facts()) {
          if (!barren.get(fact)) {
            values[variable] = fact;
            pattern[known[0]] = fact;
            barren.set(fact, relation.rows(transition, pattern).length == 0);
            if (run(transition, values)) {
              return true;
            }
          }
        }
        return false;
      };
    }

    @Override
    public boolean run(Transition transition, int[] values) {
      for (int column : passed) {
        pattern[column] = values[args[column]];
      }
      int[][] rows = relation.rows(transition, pattern);
      transition.before().table().countRead(rows.length);
      for (int[] row : rows) {
        if (unify(row, values) && rest.run(transition, values)) {
          return true;
        }
      }
      return false;
    }

    private boolean unify(int[] row, int[] values) {
      for (int column : known) {
        if (row[column] != pattern[column]) {
          return false;
        }
      }
      for (int column : bound) {
        values[args[column]] = row[column];
      }
      for (int column : repeated) {
        if (values[args[column]] != row[column]) {
          return false;
        }
      }
      return true;
    }
  }
}
