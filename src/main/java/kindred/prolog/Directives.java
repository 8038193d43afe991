package kindred.prolog;

import java.util.ArrayList;
import java.util.List;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;

/** Reads the directives that declare something rather than run a goal. */
final class Directives {
  private Directives() {}

  /** Returns the operators that hold after a directive. */
  static Operators operators(Term directive, Operators before) {
    if (directive.is("op", 3) && directive.isGround()) {
      return before.with(directive);
    }
    List<Term> parts =
        directive.is("module", 2)
            ? Terms.items(directive.arg(1)).orElse(List.of())
            : directive.is(",", 2) ? directive.args() : List.of();
    Operators operators = before;
    for (Term part : parts) {
      operators = operators(part, operators);
    }
    return operators;
  }

  /** Returns the predicates of {@code a/1, b//2} or {@code [a/1, b/2]}. */
  static List<Indicator> predicates(Term specification) {
    List<Indicator> predicates = new ArrayList<>();
    Term rest = Goals.unqualified(specification);
    for (; rest.is(",", 2) || rest.is(Terms.CONS, 2); rest = Goals.unqualified(rest.arg(1))) {
      predicates.addAll(predicates(rest.arg(0)));
    }
    if (!rest.equals(Terms.NIL)) {
      predicates.add(Core.requireDefinable(Expect.indicator(rest)));
    }
    return predicates;
  }
}
