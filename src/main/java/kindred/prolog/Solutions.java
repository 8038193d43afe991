package kindred.prolog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The built-in predicates that gather all the solutions of a goal. */
final class Solutions {
  private Solutions() {}

  static void define(Library.Definitions define) {
    define.function("findall", 3, (goal, p) -> Terms.list(findAll(goal.arg(0), goal.arg(1), p)));
    define.values(
        "limit", 2, (goal, p) -> p.solve(goal.arg(1)).stream().limit(Expect.count(goal.arg(0))));
    define.values(
        "distinct",
        1,
        (goal, p) ->
            p.solve(goal.arg(0)).stream().map(Lists::variant).distinct().map(p.session()::fresh));
    define.relation("bagof", 3, (goal, p) -> bags(goal, p, false));
    define.relation("setof", 3, (goal, p) -> bags(goal, p, true));
    define.values("aggregate_all", 3, (goal, p) -> aggregate(goal.arg(0), goal.arg(1), p).stream());
  }

  private static Stream<Term> instances(Term template, Term goal, Prolog prolog) {
    if (prolog.isTabled(goal) && goal.args().stream().allMatch(Solutions::isFlat)) {
      return prolog.tabled(goal).map(a -> prolog.session().fresh(instance(template, goal, a)));
    }
    Term both = Struct.of(",", Struct.of("call", goal), Struct.of("=", template, template));
    return prolog.solve(both).stream().map(answer -> prolog.session().fresh(answer.arg(1).arg(0)));
  }

  /** Reads a template off a table's answer, which so need not pass through the solver. */
  private static Term instance(Term template, Term goal, Term answer) {
    if (template.isGround()) {
      return template;
    }
    if (template instanceof Var) {
      int index = goal.args().indexOf(template);
      return index < 0 ? template : answer.arg(index);
    }
    Term[] args = new Term[template.arity()];
    Arrays.setAll(args, i -> instance(template.arg(i), goal, answer));
    return Struct.of(template.name(), args);
  }

  private static boolean isFlat(Term argument) {
    return argument instanceof Var || argument.isGround();
  }

  private static List<Term> findAll(Term template, Term goal, Prolog prolog) {
    List<Term> found =
        instances(template, goal, prolog).limit(TermPredicates.MOST_ITEMS + 1L).toList();
    if (found.size() > TermPredicates.MOST_ITEMS) {
      throw Errors.of("resource_error", "memory");
    }
    return found;
  }

  /** Groups the solutions by the values of the goal's free variables. */
  private static Stream<Term> bags(Term call, Prolog prolog, boolean sorted) {
    Term goal = Goals.unqualified(call.arg(1));
    List<Term> bound = new ArrayList<>(Terms.variables(call.arg(0)));
    for (; goal.is("^", 2); goal = Goals.unqualified(goal.arg(1))) {
      bound.addAll(Terms.variables(goal.arg(0)));
    }
    Term free = Terms.list(Terms.variables(goal).stream().filter(v -> !bound.contains(v)).toList());
    List<Term> pairs = new ArrayList<>(findAll(Struct.of("-", free, call.arg(0)), goal, prolog));
    pairs.sort(Comparator.comparing(pair -> Lists.variant(pair.arg(0))));
    Map<Term, List<Term>> groups = new LinkedHashMap<>();
    pairs.forEach(
        pair ->
            groups.computeIfAbsent(Lists.variant(pair.arg(0)), w -> new ArrayList<>()).add(pair));
    return groups.values().stream().map(group -> bag(call, free, group, sorted));
  }

  private static Term bag(Term call, Term free, List<Term> group, boolean sorted) {
    Term witness = group.get(0).arg(0);
    Term items =
        Terms.list(
            group.stream().map(pair -> unifying(witness, pair.arg(0), pair.arg(1))).toList());
    Term result = sorted ? ListPredicates.sort(items, item -> item, "@<") : items;
    return Struct.of(call.name(), call.arg(0), unifying(witness, free, call.arg(1)), result);
  }

  /** Returns a term as it is once a pattern has been bound to a witness. */
  private static Term unifying(Term witness, Term pattern, Term term) {
    return pattern.isGround()
        ? term
        : Substitution.EMPTY.unify(pattern, witness).orElseThrow().apply(term);
  }

  private static Optional<Term> aggregate(Term specification, Term goal, Prolog prolog) {
    Stream<Term> found = instances(Expect.callable(specification), goal, prolog);
    return switch (Indicator.of(specification).toString()) {
      case "count/0", "count/1" -> Optional.of(Int.of(found.count()));
      case "sum/1" ->
          Optional.of(
              found.reduce(
                  Int.of(0), (sum, x) -> Arithmetic.evaluate(Struct.of("+", sum, x.arg(0)))));
      case "bag/1" -> Optional.of(Terms.list(findAll(specification.arg(0), goal, prolog)));
      case "set/1" ->
          Optional.of(Terms.list(found.map(x -> x.arg(0)).distinct().sorted().toList()));
      case "max/1", "min/1" -> best(found).map(winner -> winner.arg(0));
      case "max/2", "min/2" -> best(found);
      default -> throw Errors.domain("aggregate_specification", specification);
    };
  }

  private static Optional<Term> best(Stream<Term> found) {
    return found
        .map(Solutions::scored)
        .reduce(
            (a, b) -> b.arg(0).compareTo(a.arg(0)) * (a.name().equals("max") ? 1 : -1) > 0 ? b : a);
  }

  /** Evaluates the first argument, unless it is no arithmetic and so counts in standard order. */
  private static Term scored(Term instance) {
    List<Term> args = new ArrayList<>(instance.args());
    try {
      args.set(0, Arithmetic.evaluate(args.get(0)));
      return new Struct(instance.name(), args);
    } catch (PrologException notArithmetic) {
      return instance;
    }
  }
}
