package kindred.prolog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * Predicates written in Java. Each is given its goal, as far as it is bound, and the {@link Prolog}
 * that calls it. {@link Expect} checks arguments. An {@link kindred.io.InputException} becomes an
 * error that {@code catch/3} can catch.
 *
 * <pre>{@code
 * Library doubling = define -> define.function("twice", 2,
 *     (goal, prolog) -> Int.of(2L * Expect.integer(goal.arg(0))));
 * }</pre>
 */
@FunctionalInterface
public interface Library {
  /** Defines this library's predicates. */
  void define(Definitions define);

  /** A predicate's answers to a goal: terms with the goal's functor, each then unified with it. */
  @FunctionalInterface
  interface Relation {
    /** Returns the answers, which are drawn as backtracking needs them. */
    Stream<? extends Term> answers(Term goal, Prolog prolog);
  }

  /** The predicates that have been defined so far. */
  final class Definitions {
    private final Map<Indicator, Relation> relations = new HashMap<>();

    Definitions() {}

    static Map<Indicator, Relation> of(List<Library> libraries) {
      Definitions definitions = new Definitions();
      libraries.forEach(library -> library.define(definitions));
      return Map.copyOf(definitions.relations);
    }

    /** Defines a predicate by its answers. */
    public void relation(String name, int arity, Relation relation) {
      if (relations.put(new Indicator(name, arity), relation) != null) {
        throw new IllegalArgumentException(name + "/" + arity + " is defined twice");
      }
    }

    /** Defines a predicate by the values of its last argument. */
    public void values(String name, int arity, Relation values) {
      relation(name, arity, (goal, prolog) -> values.answers(goal, prolog).map(v -> with(goal, v)));
    }

    /** Defines a predicate whose last argument has one value. */
    public void function(String name, int arity, BiFunction<Term, Prolog, Term> function) {
      relation(name, arity, (goal, prolog) -> Stream.of(with(goal, function.apply(goal, prolog))));
    }

    /** Defines a predicate that binds nothing. */
    public void test(String name, int arity, BiPredicate<Term, Prolog> test) {
      relation(
          name, arity, (goal, prolog) -> test.test(goal, prolog) ? Stream.of(goal) : Stream.of());
    }

    /** Defines a predicate that does something and succeeds. */
    public void action(String name, int arity, BiConsumer<Term, Prolog> action) {
      test(
          name,
          arity,
          (goal, prolog) -> {
            action.accept(goal, prolog);
            return true;
          });
    }

    private static Term with(Term goal, Term last) {
      List<Term> args = new ArrayList<>(goal.args());
      args.set(args.size() - 1, last);
      return new Struct(goal.name(), args);
    }
  }
}
