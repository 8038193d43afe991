package kindred.pddl;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import kindred.io.Position;
import kindred.term.Term;

/** A problem with its domain, checked and compiled. Threads may share it. */
public final class PlanningTask {
  /** The most legal moves, derived facts or effects that a state may have. */
  static final int MOST_IN_A_STATE = 2_000_000;

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}(\\.\\d{0,18})?");

  /** A fault or a probable slip, and where it is. */
  public record Remark(Position position, String message) {}

  /** A conjunct of the goal. */
  record Goal(Form form, Query test, int slots) {}

  final String name;
  private final Declarations declarations;
  final Position position;
  final Vocabulary vocabulary = new Vocabulary();
  final List<ActionSchema> actions;
  final Axioms axioms;
  final List<FactTable> initial;
  final List<Goal> goal;

  /** The predicates whose facts can change. */
  final List<Vocabulary.Symbol> fluents;

  /** The values of the functions that give costs, by terms such as {@code (length a b)}. */
  final Map<Term, BigDecimal> amounts = new HashMap<>();

  /** The domain and the problem, as they were written. */
  final List<Form> definitions;

  PlanningTask(PddlDefinition domain, PddlDefinition problem) {
    definitions = List.of(domain.form(), problem.form());
    position = problem.form().position();
    name = position.file();
    vocabulary.declareTypes(domain.items(":types"));
    domain.all(":constants").forEach(section -> vocabulary.declareObjects(section.rest()));
    problem.all(":objects").forEach(section -> vocabulary.declareObjects(section.rest()));
    domain.items(":predicates").forEach(vocabulary::declarePredicate);
    axioms = new Axioms(domain.all(":derived"), vocabulary);
    actions =
        domain.all(":action").stream().map(form -> new ActionSchema(form, vocabulary)).toList();
    declarations = Declarations.of(domain);
    fluents = fluents();
    initial = initial(problem.items(":init"));
    problem
        .form()
        .require(problem.items(":goal").size() == 1, "a problem needs one (:goal CONDITION)");
    goal = FormulaReader.conjuncts(problem.items(":goal").get(0)).stream().map(this::goal).toList();
    for (Form named : problem.items(":domain")) {
      if (!named.word().equals(domain.name())) {
        vocabulary.warn(
            named.position(),
            "the problem names the domain %s, but was read with %s"
                .formatted(named.text(Map.of()), domain.name()));
      }
    }
  }

  /** Returns what the domain declares. */
  public Declarations declarations() {
    return declarations;
  }

  /** Returns the slips that reading passed over. */
  public List<Remark> warnings() {
    return List.copyOf(vocabulary.warnings);
  }

  private List<Vocabulary.Symbol> fluents() {
    BitSet changed = new BitSet();
    for (ActionSchema action : actions) {
      for (Condition.Fact fact : action.effect.changes().toList()) {
        if (axioms.isDerived(fact.predicate())) {
          throw new InvalidPddlException(
              action.position,
              "%s changes %s, which is derived".formatted(action.name, fact.predicate().name()));
        }
        changed.set(fact.predicate().number());
      }
    }
    return vocabulary.predicates.stream()
        .filter(predicate -> changed.get(predicate.number()) || axioms.isDerived(predicate))
        .toList();
  }

  private List<FactTable> initial(List<Form> facts) {
    List<List<int[]>> tuples =
        vocabulary.predicates.stream().<List<int[]>>map(unused -> new ArrayList<>()).toList();
    for (Form fact :
        facts.stream().flatMap(form -> FormulaReader.conjuncts(form).stream()).toList()) {
      boolean compound = fact.rest().stream().anyMatch(Form::isList);
      if (fact.head().equals("=") && compound) {
        Form function = fact.rest(2).get(0);
        amounts.put(
            vocabulary.ground(function.head(), objects(function)), number(fact.rest(2).get(1)));
      } else if (compound && !fact.head().equals("not")) {
        throw fact.head().matches("at|oneof|unknown|or")
            ? fact.unsupported("timed or uncertain initial facts")
            : fact.unexpected("a fact such as (on a b)");
      } else if (!fact.head().matches("not|=")) {
        Vocabulary.Symbol predicate = vocabulary.predicate(fact, fact.rest().size());
        if (axioms.isDerived(predicate)) {
          throw fact.fault(predicate.name() + " is derived, so it cannot be stated");
        }
        tuples.get(predicate.number()).add(objects(fact));
      }
    }
    return tuples.stream().map(FactTable::of).toList();
  }

  private int[] objects(Form fact) {
    return fact.rest().stream().mapToInt(vocabulary::object).toArray();
  }

  static BigDecimal number(Form form) {
    if (!NUMBER.matcher(form.word()).matches()) {
      throw form.unexpected("a number");
    }
    return new BigDecimal(form.word());
  }

  private Goal goal(Form conjunct) {
    FormulaReader reader = new FormulaReader(vocabulary);
    Query test = reader.test(conjunct, FormulaReader.Scope.NONE);
    return new Goal(conjunct, test, reader.slots());
  }
}
