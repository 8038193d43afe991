package kindred.prolog;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.prolog.engine.Session;
import kindred.prolog.store.Image;
import kindred.prolog.text.Conditions;
import kindred.prolog.text.Directives;
import kindred.prolog.text.Variables;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/**
 * Theories and libraries, combined and compiled. Immutable, and threads may share it.
 *
 * <p>A user's clauses come before the built-in ones. In a user's theory, {@code :- replace(p/2).}
 * drops the built-in clauses of a predicate, and {@code :- disable(Head).} drops those whose head
 * is an instance of Head.
 *
 * <p>A built-in theory is deductive: each pure predicate that its tabled or dynamic ones call is
 * tabled too, and so may be recursive in any way. One that reads no facts and does not recur needs
 * no table, and gets none.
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
  private final Set<Indicator> stated = new HashSet<>();
  private final List<Sentence> goals = new ArrayList<>();
  private final Image image;

  private Rulebase(List<Theory> builtInTheories, List<Theory> user, List<Library> libraries) {

    builtInTheories.forEach(theory -> include(theory, Clause.BUILT_IN));
    builtIn.addAll(clauses.keySet());
    Purity purity = new Purity(predicate -> Optional.ofNullable(clauses.get(predicate)));
    tabled.addAll(
        purity.pureRulesUnder(Stream.concat(tabled.stream(), dynamic.stream()).toList(), builtIn));
    user.forEach(theory -> include(theory, Clause.USER));
    clauses.replaceAll((predicate, all) -> userFirst(all));
    image = new Image(clauses, dynamic, tabled, builtIn, stated, Library.Definitions.of(libraries));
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
    Conditions conditions = new Conditions(this::holdsSoFar);
    for (Sentence sentence : theory.sentences()) {
      Term term = sentence.term();
      try {
        if (!conditions.admit(sentence)) {
          continue;
        }
        if (!term.is(":-", 1)) {
          add(Clause.of(term, sentence.position(), source));
        } else if (!declare(term.arg(0), source)) {
          boolean last = term.arg(0).name().equals("initialization");
          (last ? initializations : goals).add(new Sentence(term.arg(0), sentence.position()));
        }
      } catch (PrologException e) {
        throw new InputException(sentence.position(), e.getMessage(), e);
      }
    }
    goals.addAll(initializations);
  }

  private void add(Clause clause) {
    boolean apart = !isBuiltIn(clause) && stated.contains(clause.predicate());
    Indicator predicate = apart ? Image.apart(clause.predicate()) : clause.predicate();
    clausesOf(predicate).add(clause.as(predicate));
  }

  /** Tests the condition of {@code :- if} against the clauses that have been included. */
  private boolean holdsSoFar(Sentence condition) {
    Prolog scratch = of(List.of(), List.of(), List.of()).open();
    clauses.keySet().forEach(scratch.clauses()::declareDynamic);
    clauses.values().forEach(each -> each.forEach(scratch.clauses()::add));
    tabled.forEach(scratch.clauses()::declareTabled);
    return scratch.test(condition);
  }

  /** Acts on a directive and returns true, unless it is a goal to run. */
  private boolean declare(Term directive, Term source) {
    switch (Indicator.of(directive).toString()) {
      case "dynamic/1" -> declare(Directives.predicates(directive.arg(0)), dynamic);
      case "discontiguous/1", "multifile/1" ->
          Directives.predicates(directive.arg(0)).forEach(this::clausesOf);
      case "table/1", "meta_predicate/1" -> {
        Directives.facts(directive)
            .forEach(fact -> add(Clause.of(fact, Position.of("declared"), source)));
        declare(directive.is("table", 1) ? Directives.tabled(directive.arg(0)) : List.of(), tabled);
      }
      case "stated/1" -> Directives.predicates(directive.arg(0)).forEach(this::keepApart);
      case "replace/1" ->
          Directives.predicates(directive.arg(0))
              .forEach(predicate -> clausesOf(predicate).removeIf(Rulebase::isBuiltIn));
      case "disable/1" -> {
        Term head = Expect.callable(directive.arg(0));
        clausesOf(Indicator.of(head))
            .removeIf(c -> isBuiltIn(c) && Variables.subsumes(head, c.head()));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void declare(List<Indicator> predicates, Set<Indicator> kind) {
    kind.addAll(predicates);
    predicates.forEach(this::clausesOf);
  }

  private void keepApart(Indicator predicate) {
    stated.add(predicate);
    declare(List.of(Image.apart(predicate)), dynamic);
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

  Image image() {
    return image;
  }

  List<Sentence> goals() {
    return goals;
  }
}
