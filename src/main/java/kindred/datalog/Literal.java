package kindred.datalog;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Term;

/**
 * One condition of a query. An argument is a variable's number, or the {@link #constant} of a
 * term's number, which is negative.
 */
public sealed interface Literal {
  /** Returns the argument that stands for a term. */
  static int constant(int term) {
    return ~term;
  }

  /** Returns the variables, with repeats. */
  IntStream variables();

  /** Returns one more than the highest variable. */
  default int width() {
    return variables().max().orElse(-1) + 1;
  }

  /** Returns the calls inside. */
  Stream<Call> calls();

  /** Returns the Prolog goal, given the term for each argument. */
  Term goal(IntFunction<Term> argument);

  /** Returns the Prolog conjunction of some literals. */
  static Term conjunction(List<? extends Literal> literals, IntFunction<Term> argument) {
    return Conjunctions.of(literals.stream().map(literal -> literal.goal(argument)).toList());
  }

  /** Holds for each row of a relation that fits the arguments. */
  record Call(Relation relation, IntList args) implements Literal {
    /** Makes a call that takes over an array. */
    public static Call of(Relation relation, int... args) {
      return new Call(relation, IntArrayList.wrap(args));
    }

    @Override
    public IntStream variables() {
      return args.intStream().filter(arg -> arg >= 0);
    }

    @Override
    public int width() {
      int width = 0;
      for (int i = 0; i < args.size(); i++) {
        width = Math.max(width, args.getInt(i) + 1);
      }
      return width;
    }

    @Override
    public Stream<Call> calls() {
      return Stream.of(this);
    }

    @Override
    public Term goal(IntFunction<Term> argument) {
      return relation.goal(args.intStream().mapToObj(argument).toList());
    }
  }

  /** Holds if a conjunction has no solution. */
  record Not(List<Literal> body) implements Literal {
    @Override
    public IntStream variables() {
      return body.stream().flatMapToInt(Literal::variables);
    }

    @Override
    public Stream<Call> calls() {
      return body.stream().flatMap(Literal::calls);
    }

    @Override
    public Term goal(IntFunction<Term> argument) {
      Term inner = conjunction(body, argument);
      return inner.is("=", 2) ? term("\\=", inner.args()) : term("\\+", inner);
    }
  }

  /** Holds if a variable is the number of a conjunction's solutions. */
  record Count(List<Literal> body, int result, TermTable table) implements Literal {
    @Override
    public IntStream variables() {
      return IntStream.concat(IntStream.of(result), body.stream().flatMapToInt(Literal::variables));
    }

    @Override
    public Stream<Call> calls() {
      return body.stream().flatMap(Literal::calls);
    }

    @Override
    public Term goal(IntFunction<Term> argument) {
      return term(
          "aggregate_all", term("count"), conjunction(body, argument), argument.apply(result));
    }
  }
}
