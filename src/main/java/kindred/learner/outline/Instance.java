package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** A fact or a move, read as a {@link Forms form} and the value at each of its places. */
public record Instance(Term form, List<Term> args) {
  private static final String FUNCTOR = "instance";

  /**
   * Reads a fact or move by a form that fits it. Each place that is not written gets a variable.
   */
  public static Instance of(Term form, Term written) {
    List<Integer> columns = Forms.columns(form);
    return new Instance(
        form,
        IntStream.range(0, Forms.arity(form))
            .mapToObj(i -> i < columns.size() ? written.arg(columns.get(i)) : new Var("Found" + i))
            .toList());
  }

  /** Returns the instance of a form that has a variable at each place. */
  public static Instance general(Term form) {
    return new Instance(
        form, IntStream.range(0, Forms.arity(form)).<Term>mapToObj(i -> new Var("$" + i)).toList());
  }

  /**
   * Returns the instance that a term {@code (instance FORM ARGUMENTS)} stands for, if it is one.
   */
  public static Optional<Instance> in(Term term) {
    return term.is(FUNCTOR, 2) && Forms.isForm(term.arg(0))
        ? Terms.items(term.arg(1)).map(args -> new Instance(term.arg(0), args))
        : Optional.empty();
  }

  /** Returns the places at which each value stands in some instances. */
  static Map<Term, Set<Term>> placesOfValues(Collection<Instance> instances) {
    Map<Term, Set<Term>> places = new LinkedHashMap<>();
    Map<Term, List<Term>> placesOf = new HashMap<>();
    for (Instance instance : instances) {
      List<Term> own =
          placesOf.computeIfAbsent(
              instance.form,
              unused ->
                  IntStream.range(0, instance.args.size()).mapToObj(instance::place).toList());
      for (int i = 0; i < own.size(); i++) {
        places
            .computeIfAbsent(instance.args.get(i), unused -> new LinkedHashSet<>())
            .add(own.get(i));
      }
    }
    return places;
  }

  /** Returns some instances by their forms. */
  static Map<Term, List<Instance>> byForm(Stream<Instance> instances) {
    return instances.collect(
        Collectors.groupingBy(Instance::form, LinkedHashMap::new, Collectors.toList()));
  }

  /** Returns the place of an argument, which is counted from 0. */
  public Term place(int argument) {
    return Forms.place(form, argument);
  }

  /**
   * Returns {@code (RELATION OWN OTHER)} for each two places at which this and another have one
   * value.
   */
  Stream<Term> links(String relation, Instance other) {
    return IntStream.range(0, args.size())
        .boxed()
        .flatMap(
            i ->
                IntStream.range(0, other.args.size())
                    .filter(j -> args.get(i).equals(other.args.get(j)))
                    .mapToObj(j -> term(relation, place(i), other.place(j))));
  }

  /** Returns it as {@code (instance FORM ARGUMENTS)}. */
  public Term asTerm() {
    return term(FUNCTOR, form, Terms.list(args));
  }

  /** Returns it as its world writes it. */
  public Term written() {
    List<Term> written = new ArrayList<>(Forms.template(form).args());
    List<Integer> columns = Forms.columns(form);
    IntStream.range(0, columns.size()).forEach(i -> written.set(columns.get(i), args.get(i)));
    return Forms.withArguments(Forms.template(form), written);
  }
}
