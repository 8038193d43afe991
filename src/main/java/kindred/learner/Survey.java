package kindred.learner;

import static java.util.stream.Collectors.groupingBy;
import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.term.Term;

/** The facts that static analysis found, indexed for the learner's Java. */
final class Survey {
  private final Set<Term> all;
  private final Map<String, List<Term>> byName;
  private final Set<String> movements;
  private final Set<String> takings;
  private final List<Term> suspects;

  private final Map<Term, List<Term>> values = new HashMap<>();

  Survey(List<Term> findings, List<Term> suspects) {
    this.suspects = suspects;
    all = Set.copyOf(findings);
    byName = findings.stream().collect(groupingBy(Term::name));
    movements = members("movementAction").stream().map(Term::name).collect(Collectors.toSet());
    takings = members("takingAction").stream().map(Term::name).collect(Collectors.toSet());
  }

  boolean says(String predicate, Term... args) {
    return all.contains(term(predicate, args));
  }

  /** Tells whether a one-place finding holds of the predicate of a fact or move. */
  boolean classifies(String predicate, Term fact) {
    return says(predicate, term(fact.name()));
  }

  boolean isMovement(Term move) {
    return movements.contains(move.name());
  }

  /** Tells whether a move is a movement, or just picks something up. */
  boolean isRoutine(Term move) {
    return isMovement(move) || takings.contains(move.name());
  }

  /** Tells whether a state fact does more than count turns or items. */
  boolean isSignificant(Term fact) {
    return !classifies("clockPred", fact) && !classifies("tallyPred", fact);
  }

  List<Term> facts(String predicate) {
    return byName.getOrDefault(predicate, List.of());
  }

  /** Returns the first argument of each fact of a predicate. */
  List<Term> members(String predicate) {
    return facts(predicate).stream().map(fact -> fact.arg(0)).toList();
  }

  /** Returns the second argument of each fact of a predicate whose first is given. */
  List<Term> values(String predicate, Term key) {
    return values.computeIfAbsent(
        term(predicate, key),
        unused ->
            facts(predicate).stream()
                .filter(f -> f.arg(0).equals(key))
                .map(f -> f.arg(1))
                .toList());
  }

  /** Tells whether a state fact says which way something faces. */
  boolean isBearing(Term fact) {
    return fact.args().stream().anyMatch(argument -> !values("direction", argument).isEmpty());
  }

  /** Tells whether some moves name cells, and so look different from each of the avatar's. */
  boolean hasCellMoves() {
    return !facts("namesCell").isEmpty();
  }

  Optional<Term> avatar() {
    return members("avatar").stream().findFirst();
  }

  /** Returns the things whose nearness may cost the avatar something vital. */
  List<Term> suspects() {
    return suspects;
  }
}
