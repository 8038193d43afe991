package kindred.kb;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.io.Position;
import kindred.prolog.Clause;
import kindred.prolog.Core;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Gives each {@code genlPreds} link its rule of inheritance, at each arity that is in use. */
final class Inheritance {
  /** The source of these rules, which every microtheory sees and which is never saved. */
  static final Term SOURCE = new Atom("$inherited");

  private final Prolog prolog;
  private final Map<String, Set<String>> generalisations = new HashMap<>();
  private final Map<String, Set<Integer>> arities = new HashMap<>();
  private final Set<Term> made = new HashSet<>();
  private final Deque<Term> pending = new ArrayDeque<>();
  private boolean working;

  Inheritance(Prolog prolog) {
    this.prolog = prolog;
  }

  /** Takes note of a clause that has been added. */
  void note(Clause clause) {
    Term head = clause.head();
    note(clause.predicate());
    if (head.is("genlPreds", 2) && head.arg(0) instanceof Atom && head.arg(1) instanceof Atom) {
      String special = head.arg(0).name();
      generalisations
          .computeIfAbsent(special, unused -> new LinkedHashSet<>())
          .add(head.arg(1).name());
      arities.getOrDefault(special, Set.of()).forEach(arity -> link(new Indicator(special, arity)));
    }
    addRules();
  }

  private void note(Indicator predicate) {
    if (arities
        .computeIfAbsent(predicate.name(), unused -> new LinkedHashSet<>())
        .add(predicate.arity())) {
      link(predicate);
    }
  }

  private void link(Indicator special) {
    List<Var> args = IntStream.range(0, special.arity()).mapToObj(i -> new Var("A" + i)).toList();
    for (String general : generalisations.getOrDefault(special.name(), Set.of())) {
      Term goal =
          Struct.of(
              "$inheritance", Terms.term(special.name(), args), new Atom(general), new Var("Rule"));
      if (!Core.isFixed(new Indicator(general, special.arity())) && made.add(goal)) {
        pending.add(goal);
      }
    }
  }

  /** Adds the pending rules. Each may call for more, which wait their turn rather than recurse. */
  private void addRules() {
    if (working) {
      return;
    }
    working = true;
    try {
      while (!pending.isEmpty()) {
        for (Term answer : prolog.answers(pending.remove())) {
          Clause rule = Clause.of(answer.arg(2), Position.of("genlPreds"), SOURCE);
          prolog.clauses().declareTabled(rule.predicate());
          prolog.clauses().add(rule);
        }
      }
    } finally {
      working = false;
    }
  }
}
