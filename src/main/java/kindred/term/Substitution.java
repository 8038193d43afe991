package kindred.term;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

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
