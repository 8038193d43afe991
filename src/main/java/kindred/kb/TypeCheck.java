package kindred.kb;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import kindred.prolog.Clause;
import kindred.prolog.Core;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;

/** Finds the facts that break what {@code arity} and {@code argIsa} declare of their predicates. */
final class TypeCheck {
  private static final Pattern NUMBERED = Pattern.compile("arg[1-9]Isa");

  private final Prolog prolog;
  private final Set<String> changed = new LinkedHashSet<>();
  private final Set<String> reported = new HashSet<>();

  TypeCheck(Prolog prolog) {
    this.prolog = prolog;
  }

  /** Takes note of a clause that has been added. A predicate with an arity becomes known. */
  void note(Clause clause) {
    Term head = clause.head();
    changed.add(head.name());
    if (isDeclaration(clause.predicate()) && head.arg(0) instanceof Atom name) {
      changed.add(name.name());
      if (head.is("arity", 2)
          && head.arg(1) instanceof Int arity
          && arity.value().signum() >= 0
          && arity.value().bitLength() < Short.SIZE) {
        declare(new Indicator(name.name(), arity.intValue()));
      }
    }
  }

  private void declare(Indicator predicate) {
    if (!prolog.clauses().isKnown(predicate)) {
      prolog.clauses().declareDynamic(predicate);
    }
  }

  /** Returns the faults, not yet reported, of the predicates that have changed. */
  List<String> faults() {
    List<String> faults = new ArrayList<>();
    if (!changed.isEmpty()) {
      List<Indicator> predicates = prolog.clauses().ownPredicates();
      Map<String, List<Term>> declarations = declarations(predicates);
      for (Indicator predicate : predicates) {
        if (changed.contains(predicate.name())) {
          check(predicate, declarations.getOrDefault(predicate.name(), List.of()), faults);
        }
      }
    }
    changed.clear();
    faults.removeIf(fault -> !reported.add(fault));
    return faults;
  }

  private static boolean isDeclaration(Indicator predicate) {
    return predicate.arity() == 3
        ? predicate.name().equals("argIsa")
        : predicate.arity() == 2
            && predicate.name().startsWith("ar")
            && (predicate.name().equals("arity") || NUMBERED.matcher(predicate.name()).matches());
  }

  private Map<String, List<Term>> declarations(List<Indicator> predicates) {
    Map<String, List<Term>> declarations = new HashMap<>();
    predicates.stream()
        .filter(TypeCheck::isDeclaration)
        .flatMap(predicate -> prolog.clauses().of(predicate).stream())
        .filter(clause -> clause.isFact() && clause.head().isGround())
        .map(Clause::head)
        .forEach(
            fact ->
                declarations
                    .computeIfAbsent(fact.arg(0).name(), name -> new ArrayList<>())
                    .add(fact));
    return declarations;
  }

  private void check(Indicator predicate, List<Term> declarations, List<String> faults) {
    if (Core.isFixed(predicate)) {
      faults.add(
          predicate + " is built in, so only clause/2 and listing/1 see what is stated of it");
    }
    for (Clause clause :
        declarations.isEmpty() ? List.<Clause>of() : prolog.clauses().of(predicate)) {
      for (Term declaration : declarations) {
        String fault =
            clause.source().equals(Inheritance.SOURCE) ? "" : fault(clause.head(), declaration);
        if (!fault.isEmpty()) {
          faults.add(
              "%s: %s breaks %s: %s"
                  .formatted(clause.position(), clause.head(), declaration, fault));
        }
      }
    }
  }

  private String fault(Term fact, Term declaration) {
    if (declaration.is("arity", 2)) {
      boolean wrong =
          declaration.arg(1) instanceof Int && !declaration.arg(1).equals(Int.of(fact.arity()));
      return wrong ? "its arity is " + fact.arity() : "";
    }
    String place =
        declaration.arity() == 3 ? declaration.arg(1).name() : declaration.name().substring(3, 4);
    Term collection = declaration.arg(declaration.arity() - 1);
    for (int i = 0; i < fact.arity(); i++) {
      if (place.equals(Integer.toString(i + 1))
          && fact.arg(i).isGround()
          && !prolog.holds(Struct.of("$conforms", fact.arg(i), collection))) {
        return "%s is not known to be in %s".formatted(fact.arg(i), collection);
      }
    }
    return "";
  }
}
