package kindred.induction;

import java.util.ArrayList;
import java.util.List;
import kindred.prolog.Notation;
import kindred.term.Term;

/**
 * A learned clause.
 *
 * @param clause the clause, as {@code Head :- Body} or a lone head
 * @param positives how many positive training examples it covers
 * @param negatives how many negative ones
 * @param explanation the decisions that made it, if they were asked for
 */
public record Rule(Term clause, int positives, int negatives, List<Decision> explanation) {
  /**
   * One step in the growth of a clause.
   *
   * @param clause the clause so far
   * @param positives the positives that it covers and no earlier clause does
   * @param negatives the negatives that it covers
   * @param candidates the literals that were taken, then the best of the others
   */
  public record Decision(String clause, int positives, int negatives, List<Gain> candidates) {}

  /**
   * What some literals would do for a clause.
   *
   * @param literals one literal, after any that bind its variables
   * @param positives the positives that would still be covered
   * @param negatives the negatives that would
   * @param gain the information gained, in bits
   */
  public record Gain(String literals, int positives, int negatives, double gain) {}

  /** Returns the Laplace estimate of the clause's accuracy, by which rules are ranked. */
  public double laplace() {
    return (positives + 1.0) / (positives + negatives + 2.0);
  }

  /** Returns the head. */
  public Term head() {
    return clause.is(":-", 2) ? clause.arg(0) : clause;
  }

  /** Returns the goals of the body. */
  public List<Term> body() {
    List<Term> goals = new ArrayList<>();
    for (Term rest = clause; rest.is(":-", 2) || rest.is(",", 2); rest = rest.arg(1)) {
      goals.add(rest.arg(1).is(",", 2) ? rest.arg(1).arg(0) : rest.arg(1));
    }
    return goals;
  }

  /** Returns the clause as Prolog text on one line, with its full stop. */
  public String text() {
    return Notation.STANDARD.printClause(clause).replaceAll("\n +", " ");
  }
}
