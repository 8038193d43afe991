package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Joins two fluents that each hold one of the avatar's coordinates: {@code (x 3) (y 4)} becomes
 * {@code (x 3 4)}.
 */
final class Axes implements Rewriting {
  private static final Var OTHER = new Var("v9003");

  private final String across;
  private final String along;

  /** Takes the answer {@code (coordinateFluents X Y)}. */
  Axes(Term found) {
    across = found.arg(0).name();
    along = found.arg(1).name();
  }

  @Override
  public List<Term> sentences(List<Term> sentences) {
    return sentences.stream()
        .filter(s -> !Rules.head(s).is("init", 1) || !isAxis(Rules.head(s).arg(0)))
        .map(this::rule)
        .toList();
  }

  private Term rule(Term sentence) {
    Term x = tested(sentence, across);
    Term y = tested(sentence, along);
    UnaryOperator<Term> join =
        atom ->
            (atom.is("true", 1) || atom.is("next", 1)) && isAxis(atom.arg(0))
                ? term(atom.name(), pair(atom.arg(0), x, y))
                : atom;
    return Rules.rule(
        join.apply(Rules.head(sentence)),
        Rules.body(sentence).stream().map(l -> Rules.mapAtoms(l, join)).distinct().toList());
  }

  /** Returns the value that a rule's body gives a coordinate. */
  private static Term tested(Term rule, String axis) {
    return Rules.body(rule).stream()
        .filter(literal -> literal.is("true", 1) && literal.arg(0).is(axis, 1))
        .map(literal -> literal.arg(0).arg(0))
        .findFirst()
        .orElse(OTHER);
  }

  private Term pair(Term fluent, Term x, Term y) {
    return fluent.name().equals(across)
        ? term(across, fluent.arg(0), y)
        : term(across, x, fluent.arg(0));
  }

  @Override
  public List<Term> forward(List<Term> facts) {
    List<Term> result = new ArrayList<>(facts.stream().filter(fact -> !isAxis(fact)).toList());
    for (Term x : facts.stream().filter(fact -> fact.is(across, 1)).toList()) {
      facts.stream()
          .filter(fact -> fact.is(along, 1))
          .forEach(y -> result.add(term(across, x.arg(0), y.arg(0))));
    }
    return result;
  }

  @Override
  public List<Term> backward(List<Term> facts) {
    return facts.stream()
        .flatMap(
            fact ->
                fact.is(across, 2)
                    ? Stream.of(term(across, fact.arg(0)), term(along, fact.arg(1)))
                    : Stream.of(fact))
        .toList();
  }

  @Override
  public List<Term> findings() {
    return List.of(term("coordinateFluents", term(across), term(along)));
  }

  private boolean isAxis(Term fluent) {
    return fluent.is(across, 1) || fluent.is(along, 1);
  }
}
