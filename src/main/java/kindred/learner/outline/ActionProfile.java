package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kindred.term.Term;

/** What has held of the arguments of one action's legal moves. */
final class ActionProfile {
  /** Some facts, with the places at which each value stands. */
  record Facts(Set<Instance> all, Map<Term, Set<Term>> places) {
    Facts(List<Instance> facts) {
      this(new LinkedHashSet<>(facts), Instance.placesOfValues(facts));
    }
  }

  private final Term action;
  private final Set<Pattern> patterns = new LinkedHashSet<>();
  private final List<Set<Term>> always = new ArrayList<>();
  private final List<Set<Term>> ever = new ArrayList<>();

  /**
   * Starts from all that holds of one legal move.
   *
   * @param seeksConditions whether to look for whole facts too, as where no open rules give them
   */
  ActionProfile(Instance move, Facts state, Facts statics, boolean seeksConditions) {
    action = move.form();
    for (Facts facts : List.of(state, statics)) {
      facts.all().stream()
          .filter(fact -> seeksConditions && move.args().containsAll(fact.args()))
          .forEach(fact -> patterns.addAll(Pattern.of(fact, move)));
    }
    for (Term value : move.args().subList(0, Forms.columns(action).size())) {
      always.add(new LinkedHashSet<>(state.places().getOrDefault(value, Set.of())));
      always.get(always.size() - 1).addAll(statics.places().getOrDefault(value, Set.of()));
      ever.add(new HashSet<>());
    }
  }

  /** Keeps what holds of another legal move too, and tells whether a whole fact was given up. */
  boolean meet(Instance move, Facts state, Facts statics) {
    for (int i = 0; i < always.size(); i++) {
      Set<Term> now = state.places().getOrDefault(move.args().get(i), Set.of());
      Set<Term> fixed = statics.places().getOrDefault(move.args().get(i), Set.of());
      always.get(i).removeIf(place -> !now.contains(place) && !fixed.contains(place));
      ever.get(i).addAll(now);
    }
    return patterns.removeIf(
        pattern ->
            !state.all().contains(pattern.instance(move))
                && !statics.all().contains(pattern.instance(move)));
  }

  /**
   * Adds the profile to some facts of an outline, given where the value at each place may stand.
   */
  void describe(Set<Term> facts, Function<Term, Stream<Term>> placesFor) {
    facts.add(term("offered", action));
    for (Pattern pattern : patterns) {
      facts.add(term("needs", action, pattern.form()));
      for (int j = 0; j < pattern.objects().size(); j++) {
        facts.add(
            term(
                "binds",
                Forms.place(action, pattern.objects().get(j)),
                Forms.place(pattern.form(), j)));
      }
    }
    for (int i = 0; i < always.size(); i++) {
      Term own = Forms.place(action, i);
      Set<Term> met = ever.get(i);
      facts.removeIf(fact -> fact.is("excludes", 2) && fact.arg(0).equals(own));
      always.get(i).forEach(place -> facts.add(term("requires", own, place)));
      placesFor
          .apply(own)
          .filter(place -> !met.contains(place))
          .forEach(place -> facts.add(term("excludes", own, place)));
    }
  }
}
