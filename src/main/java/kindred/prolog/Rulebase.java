package kindred.prolog;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.io.InputException;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Theories and libraries, combined and compiled. Immutable, and threads may share it.
 *
 * <p>A user's clauses come before the built-in ones. In a user's theory, {@code :- replace(p/2).}
 * drops the built-in clauses of a predicate, and {@code :- disable(Head).} drops those whose head
 * is an instance of Head.
 *
 * <p>In a built-in theory, {@code :- stated(p/2).} keeps the clauses that users give for a
 * predicate apart, as {@code stated_p/2}, so that the theory can define {@code p/2} as what follows
 * from them.
 */
public final class Rulebase {
  private final Map<Indicator, List<Clause>> clauses = new LinkedHashMap<>();
  private final Set<Indicator> dynamic = new LinkedHashSet<>();
  private final Set<Indicator> tabled = new LinkedHashSet<>();
  private final Set<Indicator> builtIn = new HashSet<>();
  private final Map<Indicator, String> storedNames = new HashMap<>();
  private final Map<Indicator, String> writtenNames = new HashMap<>();
  private final List<Sentence> goals = new ArrayList<>();
  private final Map<Indicator, Library.Relation> relations;
  private final PureRules pureRules;

  private Rulebase(List<Theory> builtInTheories, List<Theory> user, List<Library> libraries) {
    relations = Library.Definitions.of(libraries);
    builtInTheories.forEach(theory -> include(theory, Clause.BUILT_IN));
    builtIn.addAll(clauses.keySet());
    user.forEach(theory -> include(theory, Clause.USER));
    clauses.replaceAll((predicate, all) -> userFirst(all));
    Set<Indicator> roots = new LinkedHashSet<>(tabled);
    roots.addAll(dynamic);
    pureRules = new PureRules(roots, new Database(this), clause -> true);
  }

  /** Combines theories, or throws {@link InputException} at a directive that is malformed. */
  public static Rulebase of(List<Theory> builtIn, List<Theory> user, List<Library> libraries) {
    return new Rulebase(builtIn, user, libraries);
  }

  /**
   * Returns a new session, for one thread, in which all that goals print goes to standard error.
   */
  public Prolog open() {
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    Prolog prolog = prepare(err, err);
    prolog.runDirectives();
    return prolog;
  }

  /** Returns a new session in which the theories' goal directives have yet to be run. */
  public Prolog prepare(PrintWriter out, PrintWriter err) {
    return new Prolog(this, new Session(out, err));
  }

  private void include(Theory theory, Term source) {
    List<Sentence> initializations = new ArrayList<>();
    for (Sentence sentence : theory.sentences()) {
      Term term = sentence.term();
      try {
        if (!term.is(":-", 1)) {
          Clause written = Clause.of(term, sentence.position(), source);
          Clause clause = isBuiltIn(written) ? written : stored(written);
          clausesOf(clause.predicate()).add(clause);
        } else if (!declare(term.arg(0))) {
          boolean last = term.arg(0).name().equals("initialization");
          (last ? initializations : goals).add(new Sentence(term.arg(0), sentence.position()));
        }
      } catch (PrologException e) {
        throw new InputException(sentence.position(), e.getMessage(), e);
      }
    }
    goals.addAll(initializations);
  }

  /** Acts on a directive and returns true, unless it is a goal to run. */
  private boolean declare(Term directive) {
    switch (Indicator.of(directive).toString()) {
      case "dynamic/1" -> declare(directive.arg(0), dynamic);
      case "table/1" -> declare(directive.arg(0), tabled);
      case "discontiguous/1", "multifile/1" -> declare(directive.arg(0), new HashSet<>());
      case "stated/1" -> Directives.predicates(directive.arg(0)).forEach(this::keepApart);
      case "replace/1" ->
          Directives.predicates(directive.arg(0))
              .forEach(predicate -> clausesOf(predicate).removeIf(Rulebase::isBuiltIn));
      case "disable/1" -> {
        Term head = Expect.callable(directive.arg(0));
        clausesOf(Indicator.of(head)).removeIf(c -> isBuiltIn(c) && Lists.subsumes(head, c.head()));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void declare(Term predicates, Set<Indicator> kind) {
    for (Indicator predicate : Directives.predicates(predicates)) {
      kind.add(predicate);
      clauses.putIfAbsent(predicate, new ArrayList<>());
    }
  }

  private void keepApart(Indicator predicate) {
    Indicator stated = new Indicator("stated_" + predicate.name(), predicate.arity());
    storedNames.put(predicate, stated.name());
    writtenNames.put(stated, predicate.name());
    dynamic.add(stated);
    clauses.putIfAbsent(stated, new ArrayList<>());
  }

  /** Returns the head under which a user's clause is kept. */
  Term stored(Term head) {
    return renamed(head, storedNames);
  }

  Clause stored(Clause clause) {
    return clause.withHead(stored(clause.head()));
  }

  /** Returns a clause as the user wrote it. */
  Clause written(Clause clause) {
    return clause.withHead(renamed(clause.head(), writtenNames));
  }

  Indicator stored(Indicator predicate) {
    return new Indicator(storedNames.getOrDefault(predicate, predicate.name()), predicate.arity());
  }

  Indicator written(Indicator predicate) {
    return new Indicator(writtenNames.getOrDefault(predicate, predicate.name()), predicate.arity());
  }

  private static Term renamed(Term head, Map<Indicator, String> names) {
    String name = names.get(Indicator.of(head));
    return name == null ? head : Terms.term(name, head.args());
  }

  private List<Clause> clausesOf(Indicator predicate) {
    return clauses.computeIfAbsent(predicate, unused -> new ArrayList<>());
  }

  private static boolean isBuiltIn(Clause clause) {
    return clause.source().equals(Clause.BUILT_IN);
  }

  private static List<Clause> userFirst(List<Clause> all) {
    return all.stream().sorted((a, b) -> Boolean.compare(isBuiltIn(a), isBuiltIn(b))).toList();
  }

  Map<Indicator, List<Clause>> clauses() {
    return clauses;
  }

  List<Sentence> goals() {
    return goals;
  }

  Set<Indicator> dynamic() {
    return dynamic;
  }

  Set<Indicator> tabled() {
    return tabled;
  }

  boolean hasBuiltIn(Indicator predicate) {
    return builtIn.contains(predicate);
  }

  Map<Indicator, Library.Relation> relations() {
    return relations;
  }

  PureRules pureRules() {
    return pureRules;
  }
}
