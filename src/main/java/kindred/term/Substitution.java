package kindred.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An immutable binding of variables to terms, made by unification. */
public final class Substitution {
  /** The substitution that binds nothing. */
  public static final Substitution EMPTY = new Substitution(Map.of());

  private final Map<Var, Term> bindings;

  private Substitution(Map<Var, Term> bindings) {
    this.bindings = bindings;
  }

  /** Extends this substitution to make two terms equal, with the occurs check, if that can be. */
  public Optional<Substitution> unify(Term a, Term b) {
    Substitution extended = new Substitution(new HashMap<>(bindings));
    return extended.bind(a, b) ? Optional.of(extended) : Optional.empty();
  }

  /** Returns the extensions that make a term equal to one of some others, in their order. */
  public Stream<Substitution> unifyWithAny(Term term, List<Term> others) {
    Term given = apply(term);
    return others.stream()
        .filter(other -> !clash(given, other))
        .flatMap(other -> unify(given, other).stream());
  }

  /** Tells at a glance of most terms that do not unify. */
  private static boolean clash(Term a, Term b) {
    if (a instanceof Var || b instanceof Var) {
      return false;
    }
    return !a.is(b.name(), b.arity())
        ? !a.equals(b)
        : IntStream.range(0, a.arity()).anyMatch(i -> clash(a.arg(i), b.arg(i)));
  }

  /** Replaces the bound variables of a term. */
  public Term apply(Term term) {
    if (term.isGround()) {
      return term;
    }
    if (term instanceof Struct) {
      return new Struct(term.name(), term.args().stream().map(this::apply).toList());
    }
    Term value = bindings.get(term);
    return value == null ? term : apply(value);
  }

  private boolean bind(Term first, Term second) {
    Term a = first instanceof Var ? apply(first) : first;
    Term b = second instanceof Var ? apply(second) : second;
    if (a.equals(b)) {
      return true;
    }
    if (a instanceof Var variable) {
      return bindVariable(variable, apply(b));
    }
    if (b instanceof Var variable) {
      return bindVariable(variable, apply(a));
    }
    boolean unified = a instanceof Struct && b instanceof Struct && a.is(b.name(), b.arity());
    for (int i = 0; unified && i < a.arity(); i++) {
      unified = bind(a.arg(i), b.arg(i));
    }
    return unified;
  }

  private boolean bindVariable(Var variable, Term value) {
    bindings.put(variable, value);
    return value.isGround() || !Terms.variables(value).contains(variable);
  }
}
