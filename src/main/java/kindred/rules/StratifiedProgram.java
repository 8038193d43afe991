package kindred.rules;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import kindred.io.InputException;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Compiled rules. A program is immutable, and threads may share it.
 *
 * <p>Bodies run from left to right, as written. A predicate without clauses is empty. Negation, the
 * conditions of {@code ->} and {@code once}, and aggregates must be stratified.
 */
public final class StratifiedProgram {
  private final Map<Indicator, Procedure> procedures = new LinkedHashMap<>();

  // Equal symbols are shared, so that most comparisons end at a pointer.
  private final Map<Term, Value> constants = new HashMap<>();
  private final Map<String, String> functors = new HashMap<>();

  private StratifiedProgram(List<LogicRule> rules, Set<Indicator> inputs) {
    inputs.forEach(input -> declare(input, true));
    List<Procedure> owners = rules.stream().map(rule -> declare(head(rule), false)).toList();
    CallGraph graph = new CallGraph(procedures.values());
    for (int i = 0; i < rules.size(); i++) {
      add(i, rules.get(i), owners.get(i), graph);
    }
    graph.analyse();
  }

  /**
   * Compiles some rules, given the predicates whose facts each evaluator supplies.
   *
   * @throws InputException if the rules are not stratified, or redefine a built-in predicate other
   *     than those on lists
   */
  public static StratifiedProgram compile(List<LogicRule> rules, Set<Indicator> inputs) {
    return new StratifiedProgram(rules, inputs);
  }

  /** Tells whether the evaluator itself supplies a predicate or control construct. */
  public static boolean isBuiltIn(Indicator predicate) {
    return Compiler.isControl(predicate) || Primitives.find(predicate) != null;
  }

  /** Returns a new evaluator with no input facts, for use by one thread. */
  public Evaluator evaluator() {
    return new Evaluator(this);
  }

  @Nullable Procedure procedure(Indicator predicate) {
    return procedures.get(predicate);
  }

  /** Returns the live value of a fact or goal, with the constants that the rules have. */
  Value value(Term term) {
    Function<Term, Value> shared =
        leaf -> Objects.requireNonNullElseGet(constants.get(leaf), () -> new Value.Constant(leaf));
    return new Values.Reader(new HashMap<>(), shared, name -> functors.getOrDefault(name, name))
        .read(term);
  }

  int size() {
    return procedures.size();
  }

  private static Indicator head(LogicRule rule) {
    if (!(rule.head() instanceof Atom || rule.head() instanceof Struct)) {
      throw new InputException(rule.head() + " cannot be the head of a rule");
    }
    return Indicator.of(rule.head());
  }

  private Procedure declare(Indicator predicate, boolean input) {
    Procedure procedure = procedures.get(predicate);
    if (procedure == null) {
      if (isBuiltIn(predicate) && Lists.find(predicate) == null) {
        throw new InputException(predicate + " is built in and cannot be redefined");
      }
      procedure = new Procedure(predicate, procedures.size(), input);
      procedures.put(predicate, procedure);
    }
    return procedure;
  }

  private void add(int place, LogicRule rule, Procedure procedure, CallGraph graph) {
    Values.Reader reader =
        new Values.Reader(
            new HashMap<>(),
            term -> constants.computeIfAbsent(term, Value.Constant::new),
            name -> functors.computeIfAbsent(name, first -> first));
    Value head = reader.read(rule.head());
    if (rule.isFact() && rule.head().isGround()) {
      procedure.addFact(head);
      return;
    }

    Compiler compiler = new Compiler(this);

    procedure.addRule(compiler.rule(head, reader.read(rule.body())));
    graph.add(place, procedure, head, compiler.calls());
  }
}
