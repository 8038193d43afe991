package kindred.learner;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kindred.io.InputException;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Small helpers for reading facts and asking the theories. */
final class Facts {
  /** Marks the argument of a question that is asked for. */
  static final Var WHAT = new Var("What");

  private Facts() {}

  /** Returns the values of {@link #WHAT} for which a goal holds, in the theories' order. */
  static List<Term> ask(Prolog prolog, String predicate, Term... args) {
    int index = List.of(args).indexOf(WHAT);
    return prolog.answers(Terms.term(predicate, args)).stream()
        .map(answer -> answer.arg(index))
        .distinct()
        .toList();
  }

  static Optional<Term> askFirst(Prolog prolog, String predicate, Term... args) {
    return ask(prolog, predicate, args).stream().findFirst();
  }

  static int number(Term term) {
    if (isNumber(term)) {
      return ((Int) term).intValue();
    }
    throw new InputException("the learner expected a small whole number, not " + term);
  }

  static boolean isNumber(Term term) {
    return term instanceof Int whole && whole.value().bitLength() < Integer.SIZE - 2;
  }

  static List<Term> items(Term list) {
    return Terms.items(list)
        .orElseThrow(() -> new InputException("the learner expected a list, not " + list));
  }

  static boolean mentions(Term term, Term part) {
    return term.equals(part) || term.args().stream().anyMatch(arg -> mentions(arg, part));
  }

  /** Replaces whole subterms, outermost first. */
  static Term replace(Term term, Map<Term, Term> replacements) {
    Term replacement = replacements.get(term);
    if (replacement != null || term.arity() == 0) {
      return replacement == null ? term : replacement;
    }
    return new Struct(
        term.name(), term.args().stream().map(arg -> replace(arg, replacements)).toList());
  }
}
