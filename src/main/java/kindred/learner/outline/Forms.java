package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;

/**
 * The things that an outline speaks of. A form is {@code (fluent NAME ARITY)}, {@code (static NAME
 * ARITY)} or {@code (move NAME ARITY)}, and a place is {@code (place FORM N)}, counting from 1.
 */
public final class Forms {
  /** The kind of a predicate that moves change. */
  public static final String FLUENT = "fluent";

  /** The kind of one that they do not. */
  public static final String STATIC = "static";

  /** The kind of an action. */
  public static final String MOVE = "move";

  private Forms() {}

  /** Returns the form of some kind that a fact or move has. */
  public static Term of(String kind, Term instance) {
    return term(
        kind, instance.arity() == 0 ? instance : term(instance.name()), Int.of(instance.arity()));
  }

  /** Tells whether a term is a form. */
  public static boolean isForm(Term term) {
    return term.arity() == 2 && Set.of(FLUENT, STATIC, MOVE).contains(term.name());
  }

  /** Returns how many places a form has. */
  public static int arity(Term form) {
    return ((Int) form.arg(1)).intValue();
  }

  /** Returns the place of a form's argument, which is counted from 0. */
  public static Term place(Term form, int argument) {
    return term("place", form, Int.of(argument + 1L));
  }

  /** Returns the places at which each value stands in some facts. */
  static Map<Term, Set<Term>> placesOfValues(String kind, Collection<Term> facts) {
    Map<Term, Set<Term>> places = new LinkedHashMap<>();
    Map<Indicator, List<Term>> placesOf = new HashMap<>();
    for (Term fact : facts) {
      List<Term> own =
          placesOf.computeIfAbsent(
              Indicator.of(fact),
              unused ->
                  IntStream.range(0, fact.arity())
                      .mapToObj(i -> place(of(kind, fact), i))
                      .toList());
      for (int i = 0; i < fact.arity(); i++) {
        places.computeIfAbsent(fact.arg(i), unused -> new LinkedHashSet<>()).add(own.get(i));
      }
    }
    return places;
  }
}
