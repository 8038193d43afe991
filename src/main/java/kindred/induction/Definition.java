package kindred.induction;

import java.util.List;
import kindred.term.Indicator;

/**
 * What was learned of one target.
 *
 * @param predicate the target
 * @param rules its clauses, those without recursion first and then by falling Laplace accuracy;
 *     then those of any invented predicates
 * @param tabled the predicates of those clauses on which Prolog would loop without tabling
 * @param train how they classify the training examples when they are run
 * @param test how they classify the test examples
 * @param notes what the user should know, such as why there is no clause
 */
public record Definition(
    Indicator predicate,
    List<Rule> rules,
    List<Indicator> tabled,
    Confusion train,
    Confusion test,
    List<String> notes) {
  /** Returns the directives that must come before the clauses, as Prolog text. */
  public List<String> directives() {
    return Listing.directives("table", tabled).lines().toList();
  }
}
