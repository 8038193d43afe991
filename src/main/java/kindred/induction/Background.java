package kindred.induction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/** What is known before learning: ground facts, which are indexed, and any other Prolog. */
final class Background {
  private final Symbols symbols = new Symbols();
  private final List<Sentence> clauses;
  private final Set<Indicator> dynamic;
  private final Map<Indicator, List<Term>> facts = new HashMap<>();
  private final Set<Indicator> computed = new HashSet<>();
  private final Map<Term, Optional<Relation>> relations = new HashMap<>();
  private final Oracle oracle;

  /** Takes clauses, and the predicates that are tabled or are defined even with no clause. */
  Background(List<Sentence> clauses, Set<Indicator> tabled, Set<Indicator> dynamic) {
    this.clauses = List.copyOf(clauses);
    this.dynamic = Set.copyOf(dynamic);
    this.oracle = new Oracle(this.clauses, Set.copyOf(tabled), this.dynamic);
    for (Sentence sentence : clauses) {
      Term clause = sentence.term();
      if (clause.is(":-", 2) || !clause.isGround()) {
        computed.add(Indicator.of(clause.is(":-", 2) ? clause.arg(0) : clause));
      } else {
        facts.computeIfAbsent(Indicator.of(clause), unused -> new ArrayList<>()).add(clause);
      }
    }
  }

  Symbols symbols() {
    return symbols;
  }

  List<Term> clauses() {
    return clauses.stream().map(Sentence::term).toList();
  }

  List<String> faults() {
    return oracle.faults();
  }

  /** Returns the relation between a mode's places, or nothing if its predicate is not defined. */
  synchronized Optional<Relation> relation(Mode mode) {
    return relations.computeIfAbsent(mode.template(), unused -> find(mode));
  }

  private Optional<Relation> find(Mode mode) {
    Indicator predicate = mode.predicate();
    if (!computed.contains(predicate)
        && (facts.containsKey(predicate) || dynamic.contains(predicate))) {
      return Optional.of(new Extension(mode, facts.getOrDefault(predicate, List.of()), symbols));
    }
    return computed.contains(predicate) || oracle.knows(predicate)
        ? Optional.of(new Intension(mode, symbols, oracle))
        : Optional.empty();
  }

  /** Returns the values that a type has in the facts that some modes look up. */
  Set<Term> values(String type, List<Mode> modes) {
    Set<Term> values = new LinkedHashSet<>();
    for (Mode mode : modes) {
      for (int place = 0; place < mode.arity(); place++) {
        if (mode.type(place).equals(type)) {
          for (Term fact : facts.getOrDefault(mode.predicate(), List.of())) {
            int at = place;
            mode.match(fact).ifPresent(found -> values.add(found.get(at)));
          }
        }
      }
    }
    return values;
  }
}
