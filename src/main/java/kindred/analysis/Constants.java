package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Turns the fluents that never change, such as walls, into plain facts. The game stays the same in
 * every move and score, and its states get smaller.
 */
final class Constants {
  private Constants() {}

  /** Returns the predicates whose one {@code next} rule just copies them. */
  static Set<String> of(List<Term> sentences) {
    Set<String> copied = new TreeSet<>();
    Set<String> excluded = new HashSet<>();
    for (Term sentence : sentences) {
      Term head = Rules.head(sentence);
      if (Terms.subterms(sentence).stream().anyMatch(Constants::isAboutAnyFluent)) {
        return Set.of();
      }
      if (!head.is("next", 1)) {
        excluded.add(head.name());
      } else {
        (isCopy(sentence) ? copied : excluded).add(head.arg(0).name());
      }
    }
    copied.removeAll(excluded);
    return copied;
  }

  /** Returns a game's sentences with some predicates of its initial state as plain facts. */
  static List<Term> inline(Set<String> constants, List<Term> sentences, List<Term> start) {
    List<Term> result = new ArrayList<>();
    UnaryOperator<Term> plain = atom -> isAbout(constants, "true", atom) ? atom.arg(0) : atom;
    for (Term sentence : sentences) {
      Term head = Rules.head(sentence);
      if (!isAbout(constants, "init", head) && !isAbout(constants, "next", head)) {
        result.add(
            Rules.rule(
                head, Rules.body(sentence).stream().map(l -> Rules.mapAtoms(l, plain)).toList()));
      }
    }
    start.stream().filter(fact -> constants.contains(fact.name())).forEach(result::add);
    return result;
  }

  private static boolean isAbout(Set<String> constants, String keyword, Term atom) {
    return atom.is(keyword, 1) && constants.contains(atom.arg(0).name());
  }

  private static boolean isAboutAnyFluent(Term term) {
    return (term.is("true", 1) || term.is("next", 1) || term.is("init", 1))
        && term.arg(0) instanceof Var;
  }

  private static boolean isCopy(Term rule) {
    Term fluent = Rules.head(rule).arg(0);
    return Rules.body(rule).equals(List.of(term("true", fluent)))
        && Terms.variables(fluent).equals(fluent.args());
  }
}
