package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.world.OpenRules;

/**
 * The things that an outline speaks of. A form is {@code (fluent TEMPLATE COUNT)}, {@code (static
 * TEMPLATE COUNT)} or {@code (move TEMPLATE COUNT)}, and has so many places: one for each {@code
 * anything} in its template, and then those that a move's conditions find. A place is {@code (place
 * FORM N)}, counting from 1. A form whose template has a constant is a <em>view</em>.
 */
public final class Forms {
  /** The kind of a predicate that moves change. */
  public static final String FLUENT = "fluent";

  /** The kind of one that they do not. */
  public static final String STATIC = "static";

  /** The kind of an action. */
  public static final String MOVE = "move";

  private Forms() {}

  /** Returns the form of some kind that all facts or moves like one have. */
  static Term of(String kind, Term written) {
    Term template =
        withArguments(written, Collections.nCopies(written.arity(), OpenRules.ANYTHING));
    return term(kind, template, Int.of(written.arity()));
  }

  /** Returns the view of those instances of a form that have some value in a column. */
  static Term view(Term form, int column, Term value) {
    List<Term> args = new ArrayList<>(template(form).args());
    args.set(column, value);
    return term(form.name(), withArguments(template(form), args), Int.of(arity(form) - 1L));
  }

  /** Returns a form with another number of places. */
  static Term withArity(Term form, int arity) {
    return term(form.name(), template(form), Int.of(arity));
  }

  /** Returns a fact or move with other arguments. */
  static Term withArguments(Term written, List<Term> args) {
    return args.isEmpty() ? written : term(written.name(), args);
  }

  /** Tells whether a term is a form. */
  public static boolean isForm(Term term) {
    return term.arity() == 2
        && Set.of(FLUENT, STATIC, MOVE).contains(term.name())
        && term.arg(1) instanceof Int;
  }

  /** Returns how the instances of a form are written. */
  public static Term template(Term form) {
    return form.arg(0);
  }

  /** Returns how many places a form has. */
  public static int arity(Term form) {
    return ((Int) form.arg(1)).intValue();
  }

  /** Returns the columns of its template in which a form's first places are written, from 0. */
  public static List<Integer> columns(Term form) {
    Term template = template(form);
    return IntStream.range(0, template.arity())
        .filter(i -> template.arg(i).equals(OpenRules.ANYTHING))
        .boxed()
        .toList();
  }

  /** Returns the constant of a view. */
  public static Optional<Term> value(Term form) {
    return template(form).args().stream()
        .filter(arg -> !arg.equals(OpenRules.ANYTHING))
        .findFirst();
  }

  /** Returns the name of a form's predicate or action. */
  public static Term symbol(Term form) {
    Term template = template(form);
    return template.arity() == 0 ? template : term(template.name());
  }

  /** Returns a form as people read it: its name, or the template of a view. */
  public static Term label(Term form) {
    return value(form).isEmpty()
        ? symbol(form)
        : Terms.mapLeaves(
            template(form), leaf -> leaf.equals(OpenRules.ANYTHING) ? term("_") : leaf);
  }

  /** Returns the place of a form's argument, which is counted from 0. */
  public static Term place(Term form, int argument) {
    return term("place", form, Int.of(argument + 1L));
  }

  /**
   * Tells whether two templates, or a template and a fact or move, agree wherever both have a
   * value.
   */
  static boolean fit(Term one, Term other) {
    return one.equals(other)
        || one.equals(OpenRules.ANYTHING)
        || other.equals(OpenRules.ANYTHING)
        || (one.is(other.name(), other.arity())
            && IntStream.range(0, one.arity()).allMatch(i -> fit(one.arg(i), other.arg(i))));
  }
}
