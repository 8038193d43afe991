package kindred.gdl.reasoner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import kindred.gdl.syntax.Dependencies;
import kindred.gdl.syntax.GdlClause;
import kindred.gdl.syntax.GdlLiteral;
import kindred.gdl.syntax.GdlLiteral.Arithmetic;
import kindred.gdl.syntax.GdlLiteral.Distinct;
import kindred.gdl.syntax.GdlLiteral.Not;
import kindred.gdl.syntax.GdlLiteral.Or;
import kindred.gdl.syntax.GdlLiteral.Relation;
import kindred.rules.LogicRule;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * A game as a Prolog theory.
 *
 * <p>The relation {@code p} becomes the predicate {@code gdl_p}, so that no game can name a
 * built-in. The fluent {@code (cell x y)} becomes the input {@code true_cell(x, y)}, so that a
 * change to one kind of fluent leaves the tables of the others standing.
 */
public final class PrologTranslation {
  public static final Indicator TRUE = new Indicator("gdl_true", 1);
  public static final Indicator DOES = new Indicator("gdl_does", 2);

  private static final String RELATION = "gdl_";
  private static final String FLUENT = "true_";

  private final Map<Indicator, Indicator> fluents = new LinkedHashMap<>();
  private final List<LogicRule> rules = new ArrayList<>();

  public PrologTranslation(List<GdlClause> clauses, Dependencies dependencies) {
    clauses.forEach(clause -> clause.relations().forEach(relation -> declare(relation)));
    clauses.forEach(clause -> rules.add(rule(clause, dependencies)));
    fluents.keySet().forEach(fluent -> rules.add(bridge(fluent)));
  }

  /** Returns the rule for each clause, in order, and then those that define {@code gdl_true}. */
  public List<LogicRule> rules() {
    return List.copyOf(rules);
  }

  /** Returns the predicates whose facts describe a state. */
  public Set<Indicator> stateInputs() {
    Set<Indicator> inputs = new LinkedHashSet<>(fluents.values());
    inputs.add(TRUE);
    return inputs;
  }

  public Set<Indicator> inputs() {
    Set<Indicator> inputs = stateInputs();
    inputs.add(DOES);
    return inputs;
  }

  /** Returns the input predicate that holds a fluent. */
  public Indicator inputOf(Term fluent) {
    return fluent instanceof Struct ? fluents.getOrDefault(Indicator.of(fluent), TRUE) : TRUE;
  }

  /** Returns the fact or goal which says that a fluent is true. */
  public Term holding(Term fluent) {
    Indicator input = inputOf(fluent);
    return new Struct(input.name(), input.equals(TRUE) ? List.of(fluent) : fluent.args());
  }

  public static Indicator predicateOf(Indicator relation) {
    return new Indicator(RELATION + relation.name(), relation.arity());
  }

  /** Returns the fact or goal for a relation other than {@code true}. */
  public static Term predicate(Indicator relation, Term... args) {
    return Terms.term(RELATION + relation.name(), args);
  }

  /** Returns the goal for a relation. */
  public Term goal(Relation relation) {
    Term term = relation.term();
    return term.is("true", 1) ? holding(term.arg(0)) : prefixed(term);
  }

  /** Returns the goal for a condition, given the goals for its relations. */
  public static Term goal(GdlLiteral literal, Function<Relation, Term> relations) {
    if (literal instanceof Not not) {
      return Struct.of("\\+", goal(not.inner(), relations));
    }
    if (literal instanceof Or or) {
      return chain(";", or.options().stream().map(o -> goal(o, relations)).toList(), "fail");
    }
    if (literal instanceof Distinct distinct) {
      return Struct.of("\\==", distinct.left(), distinct.right());
    }
    return literal instanceof Arithmetic arithmetic
        ? calculation(arithmetic.term())
        : relations.apply((Relation) literal);
  }

  public static Term conjunction(List<Term> goals) {
    return chain(",", goals, "true");
  }

  private void declare(Relation relation) {
    if (relation.term().is("true", 1) && relation.term().arg(0) instanceof Struct fluent) {
      fluents.putIfAbsent(
          Indicator.of(fluent), new Indicator(FLUENT + fluent.name(), fluent.arity()));
    }
  }

  private LogicRule bridge(Indicator fluent) {
    List<Var> args = IntStream.range(0, fluent.arity()).mapToObj(i -> new Var("x" + i)).toList();
    Term pattern = new Struct(fluent.name(), args);
    return new LogicRule(Struct.of(TRUE.name(), pattern), holding(pattern));
  }

  private LogicRule rule(GdlClause clause, Dependencies dependencies) {
    if (clause.body().isEmpty()) {
      return LogicRule.fact(prefixed(clause.head()));
    }
    List<GdlLiteral> body =
        LiteralOrder.of(clause.body(), Set.of(), new TopDownCosts(clause, dependencies));
    return new LogicRule(
        prefixed(clause.head()),
        conjunction(body.stream().map(literal -> goal(literal, this::goal)).toList()));
  }

  private static Term prefixed(Term relation) {
    return Terms.term(RELATION + relation.name(), relation.args());
  }

  /** Returns the goal for arithmetic, which holds only among integers. */
  private static Term calculation(Term term) {
    Term a = term.arg(0);
    Term b = term.arg(1);
    List<Term> goals = new ArrayList<>();
    for (Term operand : List.of(a, b)) {
      if (!(operand instanceof Int)) {
        goals.add(Struct.of("integer", operand));
      }
    }
    switch (term.name()) {
      case "<", ">", ">=" -> goals.add(term);
      case "<=" -> goals.add(Struct.of("=<", a, b));
      case "/" -> {
        goals.add(Struct.of("=\\=", b, Int.of(0)));
        goals.add(Struct.of("is", term.arg(2), Struct.of("//", a, b)));
      }
      default -> goals.add(Struct.of("is", term.arg(2), Struct.of(term.name(), a, b)));
    }
    return conjunction(goals);
  }

  private static Term chain(String operator, List<Term> goals, String empty) {
    Term chain = goals.isEmpty() ? new Atom(empty) : goals.get(goals.size() - 1);
    for (int i = goals.size() - 2; i >= 0; i--) {
      chain = Struct.of(operator, goals.get(i), chain);
    }
    return chain;
  }
}
