package kindred.term;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compound term. Its hash is computed once, so that large terms make cheap keys. */
public final class Struct implements Term {
  /**
   * The functor of a form whose head is not a symbol: {@code ((QuantityFn health) hero)} has the
   * two arguments {@code (QuantityFn health)} and {@code hero}.
   */
  public static final String APPLY = "$apply";

  private final String name;
  private final List<Term> args;
  private final int hash;
  private final boolean ground;

  /** Makes a compound. With no arguments it is {@code (name)}, which differs from the atom. */
  public Struct(String name, List<? extends Term> args) {
    this.name = name;
    this.args = List.copyOf(args);
    int mixed = name.hashCode();
    boolean allGround = true;
    for (Term arg : this.args) {
      mixed = Integer.rotateLeft((mixed + arg.hashCode()) * 0x9E3779B1, 15);
      allGround &= arg.isGround();
    }
    this.hash = mixed;
    this.ground = allGround;
  }

  /** Makes a compound from a functor and its arguments. */
  public static Struct of(String name, Term... args) {
    return new Struct(name, List.of(args));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Term> args() {
    return args;
  }

  @Override
  public boolean isGround() {
    return ground;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Struct that && hash == that.hash && compareTo(that) == 0);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Printer.print(this);
  }
}
