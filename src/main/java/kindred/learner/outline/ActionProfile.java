package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Term;

/** What has held of the arguments of one action's legal moves. */
final class ActionProfile {
  /** A predicate, and for each of its places the argument of the move that stands there. */
  private record Pattern(Term form, List<Integer> arguments) {
    Term instance(Term move) {
      return arguments.isEmpty()
          ? form.arg(0)
          : term(form.arg(0).name(), arguments.stream().map(move::arg).toList());
    }
  }

  /** Some facts of one kind, with the places at which each value stands. */
  record Facts(String kind, Set<Term> all, Map<Term, Set<Term>> places) {
    Facts(String kind, List<Term> facts) {
      this(kind, new LinkedHashSet<>(facts), Forms.placesOfValues(kind, facts));
    }
  }

  private final Term action;
  private final Set<Pattern> patterns = new LinkedHashSet<>();
  private final List<Set<Term>> always = new ArrayList<>();
  private final List<Set<Term>> ever = new ArrayList<>();

  /** Starts from all that holds of one legal move. */
  ActionProfile(Term move, Facts state, Facts statics) {
    action = Forms.of(Forms.MOVE, move);
    for (Facts facts : List.of(state, statics)) {
      facts.all().stream()
          .filter(fact -> move.args().containsAll(fact.args()))
          .forEach(fact -> addPatterns(Forms.of(facts.kind(), fact), fact, move, List.of()));
    }
    for (Term value : move.args()) {
      always.add(new LinkedHashSet<>(state.places().getOrDefault(value, Set.of())));
      always.get(always.size() - 1).addAll(statics.places().getOrDefault(value, Set.of()));
      ever.add(new HashSet<>());
    }
  }

  private void addPatterns(Term form, Term fact, Term move, List<Integer> arguments) {
    if (arguments.size() == fact.arity()) {
      patterns.add(new Pattern(form, arguments));
      return;
    }
    IntStream.range(0, move.arity())
        .filter(i -> move.arg(i).equals(fact.arg(arguments.size())))
        .forEach(
            i ->
                addPatterns(
                    form, fact, move, Stream.concat(arguments.stream(), Stream.of(i)).toList()));
  }

  /** Keeps what holds of another legal move too, and tells whether a whole fact was given up. */
  boolean meet(Term move, Facts state, Facts statics) {
    for (int i = 0; i < move.arity(); i++) {
      Set<Term> now = state.places().getOrDefault(move.arg(i), Set.of());
      Set<Term> fixed = statics.places().getOrDefault(move.arg(i), Set.of());
      always.get(i).removeIf(place -> !now.contains(place) && !fixed.contains(place));
      ever.get(i).addAll(now);
    }
    return patterns.removeIf(
        pattern ->
            !state.all().contains(pattern.instance(move))
                && !statics.all().contains(pattern.instance(move)));
  }

  /** Adds the profile to some facts of an outline, given the places of the fluents. */
  void describe(Set<Term> facts, List<Term> fluentPlaces, BiPredicate<Term, Term> mayShare) {
    facts.add(term("offered", action));
    for (Pattern pattern : patterns) {
      facts.add(term("needs", action, pattern.form()));
      for (int j = 0; j < pattern.arguments().size(); j++) {
        facts.add(
            term(
                "binds",
                Forms.place(action, pattern.arguments().get(j)),
                Forms.place(pattern.form(), j)));
      }
    }
    for (int i = 0; i < always.size(); i++) {
      Term own = Forms.place(action, i);
      Set<Term> met = ever.get(i);
      always.get(i).forEach(place -> facts.add(term("requires", own, place)));
      fluentPlaces.stream()
          .filter(place -> !met.contains(place) && mayShare.test(own, place))
          .forEach(place -> facts.add(term("excludes", own, place)));
    }
  }
}
