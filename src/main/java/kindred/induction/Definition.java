package kindred.induction;

import java.util.List;
import kindred.term.Indicator;

/**
 * What was learned of one target.
 *
 * @param predicate the target
 * @param rules its clauses: those without recursion first, then by falling Laplace accuracy
 * @param train how they classify the training examples when they are run
 * @param test how they classify the test examples
 * @param notes what the user should know, such as why there is no clause
 */
public record Definition(
    Indicator predicate, List<Rule> rules, Confusion train, Confusion test, List<String> notes) {}
