package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * The facts about its own objects that every move of one action has added, or that each has
 * deleted.
 */
final class EffectProfile {
  /** For each change of the first move, the readings that all later ones bear out. */
  private final List<List<Pattern>> readings;

  EffectProfile(Instance move, List<Instance> changes) {
    readings =
        changes.stream()
            .<List<Pattern>>map(fact -> new ArrayList<>(Pattern.of(fact, move)))
            .toList();
  }

  void meet(Instance move, List<Instance> changes) {
    readings.forEach(
        rivals -> rivals.removeIf(pattern -> !changes.contains(pattern.instance(move))));
  }

  /**
   * Returns {@code (RELATION ACTION FORM OBJECTS)} for each change, by the reading that names the
   * most objects.
   */
  Stream<Term> describe(String relation, Term action) {
    return readings.stream()
        .flatMap(
            rivals ->
                rivals.stream()
                    .max(Comparator.comparingInt(pattern -> Set.copyOf(pattern.objects()).size()))
                    .stream())
        .map(
            pattern ->
                term(
                    relation,
                    action,
                    pattern.form(),
                    Terms.list(pattern.objects().stream().map(i -> Int.of(i + 1L)).toList())));
  }
}
