package kindred.prolog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Calculator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The built-in predicates that test, compare, take apart and build terms. */
final class TermPredicates {
  /** The length of the longest list or compound that is built in one step. */
  static final int MOST_ITEMS = 5_000_000;

  private TermPredicates() {}

  static void define(Library.Definitions define) {
    define.test("ground", 1, (goal, p) -> goal.isGround());
    define.test("string", 1, (goal, p) -> goal.arg(0) instanceof Str);
    define.test("is_list", 1, (goal, p) -> Lists.tail(goal.arg(0)).equals(Terms.NIL));
    order(define, "@<", order -> order < 0);
    order(define, "@>", order -> order > 0);
    order(define, "@=<", order -> order <= 0);
    order(define, "@>=", order -> order >= 0);
    define.relation("compare", 3, (goal, p) -> Stream.of(compare(goal.arg(1), goal.arg(2))));
    define.test(
        "=@=", 2, (goal, p) -> Lists.variant(goal.arg(0)).equals(Lists.variant(goal.arg(1))));
    define.test("subsumes_term", 2, (goal, p) -> subsumes(goal.arg(0), goal.arg(1)));
    define.relation(
        "unify_with_occurs_check",
        2,
        (goal, p) ->
            Substitution.EMPTY.unify(goal.arg(0), goal.arg(1)).map(s -> s.apply(goal)).stream());
    define.relation("functor", 3, (goal, p) -> Stream.of(functor(goal, p)));
    define.relation("arg", 3, (goal, p) -> arg(goal.arg(0), goal.arg(1)));
    define.relation("=..", 2, (goal, p) -> Stream.of(univ(goal.arg(0), goal.arg(1))));
    define.function("copy_term", 2, (goal, p) -> p.session().fresh(goal.arg(0)));
    define.function("term_variables", 2, (goal, p) -> Terms.list(Terms.variables(goal.arg(0))));
    define.relation("numbervars", 3, (goal, p) -> Stream.of(numbervars(goal.arg(0), goal.arg(1))));
    define.function(
        "dcg_translate_body",
        4,
        (g, p) -> new Dcg().body(Expect.bound(g.arg(0)), g.arg(1), g.arg(2)));
    define.action(
        "throw",
        1,
        (goal, p) -> {
          throw new PrologException(Expect.bound(goal.arg(0)));
        });
  }

  /** Applies the type test with a name. */
  static boolean hasType(String type, Term term) {
    return switch (type) {
      case "var" -> term instanceof Var;
      case "nonvar" -> !(term instanceof Var);
      case "atom" -> term instanceof Atom;
      case "number" -> Calculator.isNumber(term);
      case "integer" -> term instanceof Int;
      case "float" -> term instanceof Real;
      case "atomic" -> !(term instanceof Var || term instanceof Struct);
      case "compound" -> term instanceof Struct;
      default -> Goals.isCallable(term);
    };
  }

  static List<Term> freshVariables(int count, Prolog prolog) {
    if (count > MOST_ITEMS) {
      throw Errors.of("resource_error", "memory");
    }
    String prefix = ClauseReader.ANONYMOUS + prolog.session().serial() + "_";
    return IntStream.range(0, count).<Term>mapToObj(i -> new Var(prefix + i)).toList();
  }

  private static void order(Library.Definitions define, String name, IntPredicate wanted) {
    define.test(name, 2, (goal, p) -> wanted.test(goal.arg(0).compareTo(goal.arg(1))));
  }

  private static Term compare(Term a, Term b) {
    int order = a.compareTo(b);
    return Struct.of("compare", new Atom(order < 0 ? "<" : order > 0 ? ">" : "="), a, b);
  }

  private static boolean subsumes(Term general, Term specific) {
    Term shared = Terms.list(Terms.variables(specific));
    return Lists.subsumes(Struct.of("-", general, shared), Struct.of("-", specific, shared));
  }

  private static Term functor(Term goal, Prolog prolog) {
    Term term = goal.arg(0);
    if (!(term instanceof Var)) {
      return Struct.of("functor", term, nameOf(term), Int.of(term.arity()));
    }
    Term built =
        build(Expect.bound(goal.arg(1)), freshVariables(Expect.count(goal.arg(2)), prolog));
    return Struct.of("functor", built, goal.arg(1), goal.arg(2));
  }

  private static Stream<Term> arg(Term position, Term term) {
    int arity = Expect.require(term instanceof Struct, "compound", term).arity();
    int first = position instanceof Var ? 1 : Math.max(1, Expect.integer(position));
    int last = position instanceof Var ? arity : Math.min(arity, Expect.integer(position));
    return IntStream.rangeClosed(first, last)
        .mapToObj(i -> Struct.of("arg", Int.of(i), term, term.arg(i - 1)));
  }

  private static Term univ(Term term, Term list) {
    if (!(term instanceof Var)) {
      List<Term> parts = new ArrayList<>(term.args());
      parts.add(0, nameOf(term));
      return Struct.of("=..", term, Terms.list(parts));
    }
    List<Term> parts = Expect.list(list);
    if (parts.isEmpty()) {
      throw Errors.domain("non_empty_list", list);
    }
    return Struct.of(
        "=..", build(Expect.bound(parts.get(0)), parts.subList(1, parts.size())), list);
  }

  private static Term nameOf(Term term) {
    return term instanceof Struct ? new Atom(term.name()) : term;
  }

  private static Term build(Term name, List<Term> args) {
    Expect.require(!(name instanceof Struct), "atomic", name);
    return args.isEmpty() ? name : new Struct(Expect.atom(name), args);
  }

  private static Term numbervars(Term term, Term start) {
    Map<Term, Term> numbers = new HashMap<>();
    long first = Expect.integer(start);
    Terms.variables(term)
        .forEach(v -> numbers.put(v, Struct.of("$VAR", Int.of(first + numbers.size()))));
    return Struct.of(
        "numbervars", Lists.substitute(term, numbers), start, Int.of(first + numbers.size()));
  }
}
