package kindred.induction;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.term.Term;

/**
 * A predicate to be defined.
 *
 * @param head the shape of its clauses' heads
 * @param body the ways in which their bodies may use predicates
 * @param train the examples to learn from
 * @param test the examples to score on
 * @param closedWorld whether every well-typed goal that is not a positive example is a negative one
 * @param negativeWeight how many negative examples each of those in {@code train} stands for
 */
public record Target(
    ModeDeclaration head,
    List<ModeDeclaration> body,
    Examples train,
    Examples test,
    boolean closedWorld,
    double negativeWeight) {

  public Target(
      ModeDeclaration head,
      List<ModeDeclaration> body,
      Examples train,
      Examples test,
      boolean closedWorld) {
    this(head, body, train, test, closedWorld, 1);
  }

  Target withExamples(Examples train, Examples test) {
    return new Target(
        head, body, train, test, closedWorld && train.negatives().isEmpty(), negativeWeight);
  }

  /** Returns the values that the positive examples have in the places of a type. */
  public Set<Term> values(String type) {
    Set<Term> values = new LinkedHashSet<>();
    for (Term example : train.positives()) {
      List<Term> tuple = head.match(example).orElseThrow();
      IntStream.range(0, tuple.size())
          .filter(at -> head.type(at).equals(type))
          .forEach(at -> values.add(tuple.get(at)));
    }
    return values;
  }

  public Target withModes(ModeDeclaration head, List<ModeDeclaration> body) {
    return new Target(head, body, train, test, closedWorld, negativeWeight);
  }
}
