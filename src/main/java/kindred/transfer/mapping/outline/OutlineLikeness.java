package kindred.transfer.mapping.outline;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.learner.outline.Forms;
import kindred.learner.outline.Outline;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * How alike two outlines are, under the best mapping that is found: the mean of the shares of each
 * that the other bears out.
 *
 * @param moves the partner of each of the first one's actions
 */
public record OutlineLikeness(int percent, Map<Term, Term> moves) {
  /**
   * Compares a source's outline with a target's by the weights of {@code
   * prolog/transfer/outlines.pl}. Two boards are compared in all but their steps, which the learner
   * presumes however they are written.
   */
  public static OutlineLikeness of(List<Term> source, List<Term> target, Prolog judge) {
    boolean areBoards = !steps(source).isEmpty() && !steps(target).isEmpty();
    List<Term> outline = areBoards ? withoutSteps(source) : source;
    List<Term> probe = areBoards ? withoutSteps(target) : target;
    Map<String, MappingSearch.Weight> weights = MappingSearch.Weight.allIn(judge);
    MappingSearch.Match best =
        new MappingSearch(Influence.asPlayed(outline), probe, weights, (own, other) -> 0)
            .improve(Map.of())
            .get(0);
    return new OutlineLikeness(
        best.percent(),
        best.partners().entrySet().stream()
            .filter(pair -> pair.getKey().is(Forms.MOVE, 2))
            .collect(
                Collectors.toMap(
                    pair -> Forms.label(pair.getKey()), pair -> Forms.label(pair.getValue()))));
  }

  /**
   * Returns what is known of a world before any move, but for its steps, as a case for the first
   * stage of MAC/FAC.
   */
  public static Case content(String name, List<Term> outline) {
    return OutlineCases.of(
        name, withoutSteps(outline).stream().filter(fact -> !Outline.isEffect(fact)).toList());
  }

  private static Set<Term> steps(List<Term> outline) {
    return outline.stream()
        .filter(fact -> fact.is("steps", 1))
        .map(fact -> fact.arg(0))
        .collect(Collectors.toSet());
  }

  /** Leaves out the steps, and the static facts that they ask for. */
  private static List<Term> withoutSteps(List<Term> outline) {
    Set<Term> steps = steps(outline);
    Stream<Term> map =
        outline.stream()
            .filter(
                fact ->
                    fact.is("dependsOn", 2)
                        && steps.contains(fact.arg(0))
                        && fact.arg(1).is(Forms.STATIC, 2))
            .map(fact -> fact.arg(1));
    Set<Term> left = Stream.concat(steps.stream(), map).collect(Collectors.toSet());
    return outline.stream()
        .filter(fact -> Collections.disjoint(Terms.subterms(fact), left))
        .toList();
  }
}
