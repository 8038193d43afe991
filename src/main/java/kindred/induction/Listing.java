package kindred.induction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.prolog.Core;
import kindred.prolog.Notation;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Writes what was learned together with its background, as a program that any Prolog can load. */
public final class Listing {
  /** Predicates that ISO Prolog reserves, though Kindred's own lets a program define them. */
  private static final Set<String> RESERVED =
      Set.of(
          "sort/2",
          "keysort/2",
          "length/2",
          "number_codes/2",
          "number_chars/2",
          "char_code/2",
          "close/1",
          "open/3",
          "open/4",
          "read/1",
          "read/2",
          "write/2",
          "repeat/0",
          "halt/1");

  private final Set<Indicator> clashing = new HashSet<>();

  private Listing() {}

  /** Returns the program. A relation that has a reserved name gets {@code _rel} added to it. */
  public static String of(Task task, List<Definition> definitions) {
    return clauses(task, definitions).stream()
        .map(clause -> Notation.STANDARD.printClause(clause) + "\n")
        .collect(Collectors.joining());
  }

  /** Returns the program's clauses, with those of each predicate together. */
  public static List<Term> clauses(Task task, List<Definition> definitions) {
    List<Term> clauses = new ArrayList<>(task.backgroundClauses());
    for (Definition definition : definitions) {
      definition.rules().forEach(rule -> clauses.add(rule.clause()));
      if (definition.rules().isEmpty()) {
        task.targets().stream()
            .filter(target -> target.head().predicate().equals(definition.predicate()))
            .forEach(target -> clauses.addAll(target.train().positives()));
      }
    }
    Map<Indicator, List<Term>> grouped = new LinkedHashMap<>();
    for (Term clause : clauses) {
      Indicator predicate = Indicator.of(clause.is(":-", 2) ? clause.arg(0) : clause);
      grouped.computeIfAbsent(predicate, unused -> new ArrayList<>()).add(clause);
    }
    Listing listing = new Listing();
    grouped.keySet().stream()
        .filter(p -> Core.isFixed(p) || RESERVED.contains(p.toString()))
        .forEach(listing.clashing::add);
    return grouped.values().stream().flatMap(List::stream).map(listing::renamed).toList();
  }

  private Term renamed(Term goal) {
    if (goal.is(":-", 2) || goal.is(",", 2) || goal.is("\\+", 1)) {
      return new Struct(goal.name(), goal.args().stream().map(this::renamed).toList());
    }
    return !(goal instanceof Var) && clashing.contains(Indicator.of(goal))
        ? Terms.term(goal.name() + "_rel", goal.args())
        : goal;
  }
}
