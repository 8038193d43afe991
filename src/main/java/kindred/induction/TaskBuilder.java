package kindred.induction;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import kindred.induction.background.Background;
import kindred.induction.background.BackgroundProgram;
import kindred.induction.background.IndexedRelation;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.prolog.Expect;
import kindred.prolog.Notation;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Gathers the parts of a {@link Task}. Modes are written as in Aleph: {@code +type} is a variable
 * that is bound, {@code -type} one that may be new, and {@code #type} a constant.
 */
public final class TaskBuilder {
  /** Prolog's notation with Aleph's operators. */
  public static final Notation NOTATION =
      Notation.STANDARD
          .with(operator(200, "fy", "#"))
          .with(operator(900, "fy", "not"))
          .with(operator(900, "xfy", "because"));

  private static final Position IN_MEMORY = Position.of("background");

  private final List<Sentence> clauses = new ArrayList<>();
  private final Set<Indicator> tabled = new HashSet<>();
  private final Set<Indicator> dynamic = new HashSet<>();
  private final Map<String, ArgumentType> types = new HashMap<>();
  private final List<ModeDeclaration> heads = new ArrayList<>();
  private final List<ModeDeclaration> bodies = new ArrayList<>();
  private final Map<Indicator, Set<Indicator>> determinations = new HashMap<>();
  private final List<Target> targets = new ArrayList<>();
  private final Map<Setting, Double> settings = new EnumMap<>(Setting.class);
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> ignored = new LinkedHashSet<>();
  private final Set<String> unobeyed = new LinkedHashSet<>();
  private boolean unknownFails;
  private Examples examples = Examples.NONE;

  TaskBuilder() {}

  private static Term operator(int priority, String type, String name) {
    return Struct.of("op", Int.of(priority), new Atom(type), new Atom(name));
  }

  /** Adds a target, by a mode such as {@code eastbound(+train)}. */
  public TaskBuilder head(String mode) {
    return head(NOTATION.parse(mode));
  }

  /** Adds a target, by its mode. */
  public TaskBuilder head(Term mode) {
    return head(checked(mode));
  }

  public TaskBuilder head(ModeDeclaration mode) {
    heads.add(mode);
    return this;
  }

  /** Lets bodies use a predicate, by a mode such as {@code load(+car, #shape, -int)}. */
  public TaskBuilder body(String mode) {
    return body(NOTATION.parse(mode));
  }

  /** Lets bodies use a predicate, by its mode. A target's own mode allows recursion. */
  public TaskBuilder body(Term mode) {
    return body(checked(mode));
  }

  public TaskBuilder body(ModeDeclaration mode) {
    bodies.add(mode);
    return this;
  }

  private static ModeDeclaration checked(Term declaration) {
    ModeDeclaration mode = ModeDeclaration.of(Expect.callable(declaration));
    if (mode.arity() > IndexedRelation.MAX_ARITY || mode.template() instanceof Var) {
      throw new InputException(
          "a mode is a goal with at most " + IndexedRelation.MAX_ARITY + " places");
    }
    return mode;
  }

  /** Adds facts and rules to the background knowledge. */
  public TaskBuilder background(Collection<? extends Term> more) {
    more.forEach(clause -> clauses.add(new Sentence(clause, IN_MEMORY)));
    return this;
  }

  /** Adds examples. If a target has no negative one, its world is taken to be closed. */
  public TaskBuilder examples(Examples more) {
    examples = examples.plus(more);
    return this;
  }

  /** Lets variables of a type be compared with thresholds, and with each other. */
  public TaskBuilder numeric(String type) {
    return type(typeNamed(type).continuous());
  }

  /** Lets variables of a type be compared with some constants. */
  public TaskBuilder constants(String type, Collection<Term> values) {
    return type(typeNamed(type).withConstants(values));
  }

  /** Makes the task, or throws {@link InputException} if an example fits no target. */
  public Task build() {
    List<Target> declared = new ArrayList<>();
    for (ModeDeclaration head : heads) {
      if (declared.stream().noneMatch(other -> other.head().template().equals(head.template()))) {
        declared.add(new Target(head, bodiesFor(head), Examples.NONE, Examples.NONE, true));
      }
    }
    List<Target> all = new ArrayList<>(targets);
    all.addAll(
        distribute(declared, examples, (target, own) -> target.withExamples(own, Examples.NONE)));
    if (examples.size() > 0) {
      all.removeIf(target -> target.train().size() == 0);
    }

    List<String> remarks = new ArrayList<>(warnings);
    if (!ignored.isEmpty()) {
      remarks.add("ignored: " + String.join(", ", ignored));
    }
    return new Task(
        new Background(new BackgroundProgram(clauses, tabled, dynamic, unknownFails)),
        types,
        all,
        settings,
        remarks,
        List.copyOf(unobeyed));
  }

  private List<ModeDeclaration> bodiesFor(ModeDeclaration head) {
    Set<Indicator> allowed = determinations.get(head.predicate());
    return bodies.stream()
        .filter(mode -> allowed == null || allowed.contains(mode.predicate()))
        .toList();
  }

  /** Gives each example to the first target whose head it fits. */
  static List<Target> distribute(
      List<Target> targets, Examples examples, BiFunction<Target, Examples, Target> assign) {
    List<Target> assigned = new ArrayList<>();
    Examples rest = examples;
    for (Target target : targets) {
      Predicate<Term> fits = goal -> goal.isGround() && target.head().match(goal).isPresent();
      assigned.add(assign.apply(target, rest.filter(fits)));
      rest = rest.filter(fits.negate());
    }
    if (rest.size() > 0) {
      Term stray = (rest.positives().isEmpty() ? rest.negatives() : rest.positives()).get(0);
      throw new InputException(
          "the example %s is not a ground instance of any target's head"
              .formatted(NOTATION.print(stray)));
    }
    return assigned;
  }

  public ArgumentType typeNamed(String name) {
    return types.getOrDefault(name, ArgumentType.named(name));
  }

  public TaskBuilder type(ArgumentType type) {
    types.put(type.name(), type);
    return this;
  }

  public List<ModeDeclaration> heads() {
    return heads;
  }

  public void target(Target target) {
    targets.add(target);
  }

  public void clause(Sentence clause) {
    clauses.add(clause);
  }

  public void determination(Indicator head, Indicator body) {
    determinations.computeIfAbsent(head, unused -> new HashSet<>()).add(body);
  }

  /** Makes a background predicate end on cycles and left recursion. */
  public void tabled(Indicator predicate) {
    tabled.add(predicate);
  }

  /** Makes a background predicate known, though it may have no clause. */
  public void dynamic(Indicator predicate) {
    dynamic.add(predicate);
  }

  /** Takes a setting from a task's file, or refuses a value that is out of its range. */
  public void set(Setting setting, double value, Position position) {
    if (!setting.accepts(value)) {
      throw new InputException(
          position, "this sets " + setting.label() + ", which takes " + setting.range());
    }
    settings.put(setting, value);
  }

  public void warn(String warning) {
    warnings.add(warning);
  }

  public void ignore(String what) {
    ignored.add(what);
  }

  /** Passes over a constraint on clauses, which is then named beside the result. */
  public void disobey(String constraint) {
    ignore(constraint);
    unobeyed.add(constraint);
  }

  /** Says whether a call of a predicate that is not defined fails, or raises an error. */
  public void unknownFails(boolean fails) {
    unknownFails = fails;
  }
}
