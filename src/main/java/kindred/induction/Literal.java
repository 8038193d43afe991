package kindred.induction;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A goal or its negation. Each argument is a variable's number, a {@link #constant} or {@link
 * #FREE}.
 */
final class Literal {
  /** An argument that is a new variable, with no number yet. */
  static final int FREE = -1;

  /** What it costs to repeat a variable within a literal, which more often fits by chance. */
  static final double REPETITION_BITS = 4;

  private static final double NEGATION_BITS = 2;

  final Relation relation;
  final int[] args;
  final boolean negated;

  /** The bits that it takes to write the literal down. */
  final double bits;

  private @Nullable Literal origin;

  Literal(Relation relation, int[] args, boolean negated, double bits) {
    this.relation = relation;
    this.args = args;
    this.negated = negated;
    this.bits = bits;
  }

  /** Returns the argument that stands for a symbol; given that argument, returns the symbol. */
  static int constant(int symbol) {
    return -2 - symbol;
  }

  static boolean isVariable(int arg) {
    return arg >= 0;
  }

  Literal negate() {
    return new Literal(relation, args, true, bits + (isFolded() ? 2 : 1) * NEGATION_BITS);
  }

  Literal with(int place, int arg) {
    int[] changed = args.clone();
    changed[place] = arg;
    return new Literal(relation, changed, negated, bits + (mentions(arg) ? REPETITION_BITS : 0));
  }

  /** Numbers the new variables, from a given number on. */
  Literal numbered(int first) {
    int[] numbered = args.clone();
    int next = first;
    for (int place = 0; place < args.length; place++) {
      numbered[place] = args[place] == FREE ? next++ : args[place];
    }
    Literal result = new Literal(relation, numbered, negated, bits);
    result.origin = this;
    return result;
  }

  /** Returns the literal as it was before its new variables were numbered. */
  Literal origin() {
    return origin == null ? this : origin;
  }

  int[] freePlaces() {
    return IntStream.range(0, args.length).filter(place -> args[place] == FREE).toArray();
  }

  boolean hasFreePlace() {
    return mentions(FREE);
  }

  boolean mentions(int arg) {
    for (int own : args) {
      if (own == arg) {
        return true;
      }
    }
    return false;
  }

  /** Returns the highest number of a variable, or -1 if there is none. */
  int lastVariable() {
    int last = -1;
    for (int arg : args) {
      last = Math.max(last, arg);
    }
    return last;
  }

  /** Tells whether this is an equality, which is folded into the clause when that is written. */
  boolean isFolded() {
    return relation == Equality.EQUALS && !negated;
  }

  /** Returns the call that the literal makes when its variables have some values. */
  int[] call(int[] values, int[] into) {
    for (int place = 0; place < args.length; place++) {
      int arg = args[place];
      into[place] = isVariable(arg) ? values[arg] : constant(arg);
    }
    return into;
  }

  static double bits(List<Literal> body) {
    double bits = 0;
    for (Literal literal : body) {
      bits += literal.bits;
    }
    return bits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Literal that
        && negated == that.negated
        && Arrays.equals(args, that.args)
        && relation.equals(that.relation);
  }

  @Override
  public int hashCode() {
    int hash = System.identityHashCode(relation) + (negated ? 1 : 0);
    for (int arg : args) {
      hash = Tuple.mix(hash, arg);
    }
    return hash;
  }
}
