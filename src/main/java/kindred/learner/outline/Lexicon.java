package kindred.learner.outline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * How a world's facts and moves are read as {@link Instance instances} of its forms. Four relations
 * of its outline say so:
 *
 * <ul>
 *   <li>{@code (declared FORM)};
 *   <li>{@code (valueOf VIEW COLUMN)}: the views of a predicate's column are the values of one
 *       variable;
 *   <li>{@code (alsoWhole VIEW)}: the facts of a view are instances of their predicate too;
 *   <li>{@code (asks FORM GOALS)}: the conditions of an action, whose variables are {@code
 *       (argument N)}.
 * </ul>
 */
public final class Lexicon {
  private final List<Term> forms = new ArrayList<>();
  private final Map<Indicator, List<Term>> predicates = new HashMap<>();
  private final Map<Indicator, List<Term>> actions = new HashMap<>();
  private final Map<Term, Term> variables = new LinkedHashMap<>();
  private final Set<Term> alsoWhole = new HashSet<>();
  private final Map<Term, List<Term>> conditions = new HashMap<>();

  /** Takes the lexicon from the facts of an outline. */
  public Lexicon(Collection<Term> outline) {
    for (Term fact : outline) {
      if (fact.is("declared", 1) && Forms.isForm(fact.arg(0))) {
        (fact.arg(0).is(Forms.MOVE, 2) ? actions : predicates)
            .computeIfAbsent(Indicator.of(Forms.template(fact.arg(0))), unused -> new ArrayList<>())
            .add(fact.arg(0));
        forms.add(fact.arg(0));
      } else if (fact.is("valueOf", 2)) {
        variables.put(fact.arg(0), fact.arg(1));
      } else if (fact.is("alsoWhole", 1)) {
        alsoWhole.add(fact.arg(0));
      } else if (fact.is("asks", 2)) {
        conditions.put(fact.arg(0), Terms.items(fact.arg(1)).orElse(List.of()));
      }
    }
  }

  /** Returns the declared forms. */
  public List<Term> forms() {
    return forms;
  }

  /** Tells whether a term has the name and arity of one of the world's predicates. */
  public boolean isFact(Term term) {
    return !(term instanceof Var) && predicates.containsKey(Indicator.of(term));
  }

  /** Returns a fact as an instance of its narrowest form. */
  public Instance fact(Term written) {
    return Instance.of(narrowest(predicates, Forms.FLUENT, written), written);
  }

  /** Returns some facts as instances of all the forms that they count for. */
  List<Instance> facts(Collection<Term> written) {
    List<Instance> instances = new ArrayList<>();
    for (Term each : written) {
      Instance narrow = fact(each);
      instances.add(narrow);
      if (alsoWhole.contains(narrow.form())) {
        instances.add(Instance.of(Forms.of(Forms.FLUENT, each), each));
      }
    }
    return instances;
  }

  /** Returns a move as an instance, with a variable at each place that its conditions find. */
  public Instance move(Term written) {
    return Instance.of(narrowest(actions, Forms.MOVE, written), written);
  }

  private static Term narrowest(Map<Indicator, List<Term>> declared, String kind, Term written) {
    return declared.getOrDefault(Indicator.of(written), List.of()).stream()
        .filter(form -> Instance.of(form, written).written().equals(written))
        .min(Comparator.comparing(form -> Forms.value(form).isEmpty()))
        .orElseGet(() -> Forms.of(kind, written));
  }

  /** Returns the views of a fact's predicate. */
  public List<Term> views(Term fact) {
    return predicates.getOrDefault(Indicator.of(fact), List.of()).stream()
        .filter(form -> Forms.value(form).isPresent())
        .toList();
  }

  /** Returns the views that are values of the same variable as one, with that one, or else none. */
  public List<Term> alternatives(Term view) {
    Term column = variables.get(view);
    return variables.keySet().stream()
        .filter(other -> Objects.equals(variables.get(other), column))
        .toList();
  }

  /** Returns what open rules ask of a move, as the world writes it. */
  public Optional<List<Term>> conditions(Instance move) {
    return Optional.ofNullable(conditions.get(move.form()))
        .map(goals -> goals.stream().map(goal -> filled(goal, move)).toList());
  }

  private static Term filled(Term part, Instance move) {
    if (part.is("argument", 1) && part.arg(0) instanceof Int number) {
      int i = number.intValue() - 1;
      return i >= 0 && i < move.args().size() ? move.args().get(i) : new Var("Beyond" + i);
    }
    return Forms.withArguments(part, part.args().stream().map(arg -> filled(arg, move)).toList());
  }
}
