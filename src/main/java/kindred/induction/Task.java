package kindred.induction;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.induction.background.Background;
import kindred.induction.background.SymbolTable;
import kindred.io.InputException;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/** What FOIL is given: background knowledge, and targets with their modes and examples. */
public final class Task {
  private final Background background;
  private final Map<String, ArgumentType> types;
  private final List<Target> targets;
  private final Map<Setting, Double> settings;
  private final List<String> warnings;
  private final List<String> unobeyed;

  Task(
      Background background,
      Map<String, ArgumentType> types,
      List<Target> targets,
      Map<Setting, Double> settings,
      List<String> warnings,
      List<String> unobeyed) {
    this.unobeyed = unobeyed;
    this.background = background;
    this.types = Map.copyOf(types);
    this.targets = List.copyOf(targets);
    this.settings = Map.copyOf(settings);
    this.warnings = List.copyOf(warnings);
  }

  /** Starts to make a task in memory. */
  public static TaskBuilder builder() {
    return new TaskBuilder();
  }

  /** Returns this task with other training examples. Both share the background's indexes. */
  public Task withExamples(Examples train) {
    return withTargets(
        TaskBuilder.distribute(targets, train, (t, own) -> t.withExamples(own, t.test())));
  }

  /** Returns this task with other test examples. */
  public Task withTest(Examples test) {
    return withTargets(
        TaskBuilder.distribute(targets, test, (t, own) -> t.withExamples(t.train(), own)));
  }

  /** Returns this task with only the targets of a given name. The others remain background. */
  public Task withTarget(String name) {
    List<Target> named =
        targets.stream().filter(t -> t.head().predicate().name().equals(name)).toList();
    if (named.isEmpty()) {
      throw unknown(
          "target", name, targets.stream().map(t -> t.head().predicate().name()).toList());
    }
    return withTargets(named);
  }

  /** Lets clauses compare the variables of a type with its values or, if numbers, thresholds. */
  public Task withConstants(String type) {
    Set<Term> values = new LinkedHashSet<>();
    Set<String> known = new TreeSet<>();
    for (Target target : targets) {
      values.addAll(background.values(type, target.body()));
      values.addAll(target.values(type));
      Stream.concat(Stream.of(target.head()), target.body().stream())
          .forEach(mode -> mode.places().forEach(place -> known.add(place.type())));
    }
    if (!known.contains(type)) {
      throw unknown("type", type, known);
    }
    ArgumentType wider = type(type).withConstants(values);
    boolean numeric =
        wider.members().isEmpty()
            && values.stream().noneMatch(v -> Double.isNaN(SymbolTable.numberOf(v)));
    Map<String, ArgumentType> changed = new HashMap<>(types);
    changed.put(type, numeric ? wider.continuous() : wider);
    return new Task(background, changed, targets, settings, warnings, unobeyed);
  }

  private static InputException unknown(String what, String name, Collection<String> known) {
    return new InputException(
        "the task has no %s '%s'; it has %s".formatted(what, name, String.join(", ", known)));
  }

  /** Returns what reading passed over, and the calls of the background that have gone wrong. */
  public List<String> warnings() {
    return Stream.concat(warnings.stream(), background.resources().faults().stream()).toList();
  }

  /** Returns the clauses of the background knowledge, but for those of the targets. */
  List<Term> backgroundClauses() {
    Set<Indicator> defined =
        targets.stream().map(t -> t.head().predicate()).collect(Collectors.toSet());
    return background.program().clauses().stream()
        .map(Sentence::term)
        .filter(
            clause -> !defined.contains(Indicator.of(clause.is(":-", 2) ? clause.arg(0) : clause)))
        .toList();
  }

  /** Returns the constraints on clauses that the task states and learning does not follow. */
  List<String> unobeyed() {
    return unobeyed;
  }

  /** A constant of a head is learned as an equality, so its values become theory constants. */
  Task withHeadConstants(Target target) {
    Map<String, ArgumentType> changed = new HashMap<>(types);
    for (int place : target.head().placesOf(ModeDeclaration.Role.CONSTANT)) {
      String name = target.head().type(place);
      changed.put(name, type(name).withConstants(target.values(name)));
    }
    return new Task(background, changed, targets, settings, warnings, unobeyed);
  }

  /**
   * Adds a definition to the background for later targets, unless that has the predicate's facts.
   */
  Task with(Definition learned) {
    if (learned.rules().isEmpty() || background.defines(learned.predicate())) {
      return this;
    }
    Background wider =
        background.with(learned.rules().stream().map(Rule::clause).toList(), learned.tabled());
    return new Task(wider, types, targets, settings, warnings, unobeyed);
  }

  Task withTargets(List<Target> others) {
    return new Task(background, types, others, settings, warnings, unobeyed);
  }

  public Background background() {
    return background;
  }

  public ArgumentType type(String name) {
    return types.getOrDefault(name, ArgumentType.named(name));
  }

  public List<Target> targets() {
    return targets;
  }

  Map<Setting, Double> settings() {
    return settings;
  }
}
