package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.analysis.Disguise;
import kindred.analysis.Lens;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.io.Position;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.term.Terms;

/** Tests the conjuncts of a game's goal, by just those of its rules that they rest on. */
final class Conjuncts {
  private static final Set<String> STEPPING = Set.of("next", "init", "true", "does");

  private final Map<Term, Term> names = new HashMap<>();
  private final Reasoner reasoner;

  Conjuncts(Lens lens, List<Term> conjuncts) {
    Set<Term> rules = new LinkedHashSet<>();
    for (Term conjunct : conjuncts) {
      Term literal = Disguise.withVariables(conjunct);
      List<Term> rule = new ArrayList<>(List.of(term("conjunct" + names.size())));
      rule.addAll(literal.name().equals("and") ? literal.args() : List.of(literal));
      names.put(conjunct, rule.get(0));
      rules.add(term("<=", rule));
    }
    Map<String, List<Term>> definitions =
        lens.sentences().stream()
            .collect(Collectors.groupingBy(s -> (s.name().equals("<=") ? s.arg(0) : s).name()));
    definitions.keySet().removeAll(STEPPING);
    List.copyOf(rules).forEach(rule -> addSupport(rule, definitions, rules));
    addSupport(term("role"), definitions, rules);
    Position file = Position.of(lens.game().name());
    reasoner =
        Game.of(file.file(), rules.stream().map(rule -> new Sentence(rule, file)).toList())
            .reasoner();
  }

  boolean holds(Term conjunct, List<Term> facts) {
    Term name = names.get(conjunct);
    return name != null && reasoner.holds(reasoner.state(facts), name);
  }

  private static void addSupport(Term rule, Map<String, List<Term>> unused, Set<Term> rules) {
    for (Term part : Terms.subterms(rule)) {
      for (Term definition :
          Objects.requireNonNullElse(unused.remove(part.name()), List.<Term>of())) {
        rules.add(definition);
        addSupport(definition, unused, rules);
      }
    }
  }
}
