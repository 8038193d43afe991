package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kindred.analysis.Rules;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.OpenRules;

/** Which fluents, moves and static relations each part of a game's rules depends on. */
final class DependencyGraph {

  private final Map<Indicator, List<Term>> definitions = new LinkedHashMap<>();
  private final Set<Indicator> changing =
      new HashSet<>(Set.of(new Indicator("true", 1), new Indicator("does", 2)));
  private final Set<String> constants;
  private final Map<Indicator, Boolean> recursive = new HashMap<>();

  /** Takes the names of the fluents that never change, which the sentences give as plain facts. */
  DependencyGraph(List<Term> sentences, Set<String> constants) {
    this.constants = constants;
    sentences.forEach(
        s ->
            definitions
                .computeIfAbsent(Indicator.of(Rules.head(s)), unused -> new ArrayList<>())
                .add(s));
    for (int size = 0; size < changing.size(); ) {
      size = changing.size();
      definitions.forEach(
          (relation, rules) -> {
            if (atoms(rules).anyMatch(atom -> !isStatic(atom) || constants.contains(atom.name()))) {
              changing.add(relation);
            }
          });
    }
  }

  private static Stream<Term> atoms(List<Term> rules) {
    return rules.stream().flatMap(rule -> Rules.body(rule).stream()).flatMap(Rules::atoms);
  }

  /** Returns the facts and rules of a relation. */
  List<Term> rulesOf(Indicator relation) {
    return definitions.getOrDefault(relation, List.of());
  }

  /** Tells whether an atom's relation depends, as the game is written, on no state and no move. */
  boolean isStatic(Term atom) {
    return !changing.contains(Indicator.of(atom));
  }

  /** Tells whether the rules of a relation call it again. */
  boolean isRecursive(Indicator relation) {
    return recursive.computeIfAbsent(
        relation,
        unused -> {
          Set<Indicator> called = new HashSet<>();
          Deque<Indicator> open = new ArrayDeque<>(List.of(relation));
          while (!open.isEmpty()) {
            atoms(rulesOf(open.remove()))
                .map(Indicator::of)
                .filter(called::add)
                .forEachOrdered(open::add);
          }
          return called.contains(relation);
        });
  }

  /** Returns the atoms that some literals come down to: fluents, moves and static relations. */
  Set<Term> leaves(Stream<Term> literals) {
    Set<Term> leaves = new LinkedHashSet<>();
    Set<Indicator> opened = new HashSet<>();
    Deque<Term> open = new ArrayDeque<>(literals.flatMap(Rules::atoms).toList());
    while (!open.isEmpty()) {
      Term atom = open.remove();
      if (isStatic(atom) || rulesOf(Indicator.of(atom)).isEmpty()) {
        leaves.add(atom);
      } else if (opened.add(Indicator.of(atom))) {
        atoms(rulesOf(Indicator.of(atom))).forEach(open::add);
      }
    }
    return leaves;
  }

  /** Returns the atoms that all the rules of a relation come down to. */
  Set<Term> leaves(Indicator relation) {
    return leaves(atoms(rulesOf(relation)));
  }

  /**
   * Returns the findings {@code (dependsOn TOPIC SOURCE)}. A topic is {@code (next P)} or {@code
   * (legal A)}, and a source {@code (fluent P)}, {@code (action A)} or {@code (relation P)}.
   */
  List<Term> findings() {
    Set<Term> findings = new TreeSet<>();
    for (Indicator keyword : List.of(new Indicator("next", 1), new Indicator("legal", 2))) {
      for (Term rule : rulesOf(keyword)) {
        Term topic = term(keyword.name(), nameOf(Rules.head(rule).arg(keyword.arity() - 1)));
        leaves(Rules.body(rule).stream()).stream()
            .flatMap(this::source)
            .forEach(source -> findings.add(term("dependsOn", topic, source)));
      }
    }
    return List.copyOf(findings);
  }

  private Stream<Term> source(Term atom) {
    if (atom.is("true", 1) || atom.is("does", 2)) {
      return Stream.of(
          term(atom.arity() == 1 ? "fluent" : "action", nameOf(atom.arg(atom.arity() - 1))));
    }
    if (!definitions.containsKey(Indicator.of(atom)) && Rules.isArithmetic(atom.name())) {
      return Stream.of(term("arithmetic"));
    }
    boolean isDefined =
        definitions.containsKey(Indicator.of(atom)) || constants.contains(atom.name());
    return isDefined ? Stream.of(term("relation", nameOf(atom))) : Stream.of();
  }

  private static Term nameOf(Term form) {
    if (form instanceof Var) {
      return OpenRules.ANYTHING;
    }
    return form.arity() == 0 ? form : term(form.name());
  }
}
