package kindred.induction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kindred.induction.Mode.Role;
import kindred.term.Indicator;

/** The literals that the clauses of one target may hold: its modes, joined to their relations. */
final class Language {
  /** How many constants are tried in one place. */
  static final int MOST_CONSTANTS = 1000;

  /** A mode with its relation, and the numbers of its places' types. */
  static final class Usage {
    final Mode mode;
    final Relation relation;
    final int[] types;
    final int[] inputs;
    final int[] outputs;
    final int[] constantPlaces;

    private Usage(Mode mode, Relation relation, int[] types) {
      this.mode = mode;
      this.relation = relation;
      this.types = types;
      inputs = mode.placesOf(Role.INPUT);
      outputs = mode.placesOf(Role.OUTPUT);
      constantPlaces = mode.placesOf(Role.CONSTANT);
    }
  }

  /** A comparison that variables of a type may be given a threshold in. */
  record Threshold(Comparison comparison, int type) {}

  final Symbols symbols;
  final Mode head;
  final int[] headTypes;
  final List<Usage> usages = new ArrayList<>();
  final List<Threshold> thresholds = new ArrayList<>();

  /** The positive examples, in which recursive literals are looked up. */
  final Optional<Extension> recursion;

  /** The predicates that have a mode and no definition. */
  final Set<Indicator> undefined = new LinkedHashSet<>();

  private final List<Type> types = new ArrayList<>();
  private final Map<String, Integer> typeNumbers = new HashMap<>();
  private final Map<Relation, List<Usage>> usagesByRelation = new HashMap<>();
  private final boolean[][] compatible;
  private final double bitsOfRelation;
  private final double bitsOfArgument;

  Language(Task task, Target target, Settings settings) {
    symbols = task.background().symbols();
    head = target.head();
    headTypes = typesOf(head, task);
    boolean recursive =
        settings.uses(Setting.RECURSION) && target.body().stream().anyMatch(this::isRecursive);
    recursion =
        recursive
            ? Optional.of(new Extension(head, target.train().positives(), symbols))
            : Optional.empty();
    target.body().stream().distinct().forEach(mode -> add(mode, task));
    addBuiltInThresholds();
    compatible = compatibility(types);
    bitsOfRelation = Bits.log2(usagesByRelation.size() + 2.0);
    bitsOfArgument = Bits.log2(head.arity() + 1.0);
  }

  private boolean isRecursive(Mode mode) {
    return mode.template().equals(head.template());
  }

  private void add(Mode mode, Task task) {
    if (mode.predicate().equals(head.predicate())) {
      recursion.filter(r -> isRecursive(mode)).ifPresent(r -> add(mode, r, task));
    } else {
      task.background()
          .relation(mode)
          .ifPresentOrElse(r -> add(mode, r, task), () -> undefined.add(mode.predicate()));
    }
  }

  private void add(Mode mode, Relation relation, Task task) {
    Usage usage = new Usage(mode, relation, typesOf(mode, task));
    boolean mayCompare =
        relation instanceof Intension
            && mode.arity() == 2
            && mode.role(0) == Role.INPUT
            && mode.role(1) == Role.CONSTANT;
    Optional<Comparison> comparison =
        mayCompare ? Comparison.probe(relation, symbols) : Optional.empty();
    if (comparison.isPresent()) {
      thresholds.add(new Threshold(comparison.get(), usage.types[0]));
    } else {
      usages.add(usage);
      usagesByRelation.computeIfAbsent(relation, unused -> new ArrayList<>()).add(usage);
    }
  }

  private void addBuiltInThresholds() {
    List<Comparison> comparisons = Comparison.builtIn(symbols);
    for (int type = 0; type < types.size(); type++) {
      if (type(type).scale() == Type.Scale.CONTINUOUS) {
        for (Comparison comparison : comparisons) {
          thresholds.add(new Threshold(comparison, type));
        }
      }
    }
  }

  private int[] typesOf(Mode mode, Task task) {
    int[] numbers = new int[mode.arity()];
    for (int place = 0; place < numbers.length; place++) {
      if (typeNumbers.putIfAbsent(mode.type(place), types.size()) == null) {
        types.add(task.type(mode.type(place)));
      }
      numbers[place] = typeNumbers.getOrDefault(mode.type(place), 0);
    }
    return numbers;
  }

  private static boolean[][] compatibility(List<Type> types) {
    boolean[][] compatible = new boolean[types.size()][types.size()];
    for (int a = 0; a < types.size(); a++) {
      for (int b = 0; b <= a; b++) {
        compatible[a][b] = a == b || types.get(a).isCompatible(types.get(b));
        compatible[b][a] = compatible[a][b];
      }
    }
    return compatible;
  }

  Type type(int number) {
    return types.get(number);
  }

  boolean areCompatible(int a, int b) {
    return compatible[a][b];
  }

  boolean isRecursive(Literal literal) {
    return recursion.isPresent() && recursion.get().equals(literal.relation);
  }

  boolean isRecursive(List<Literal> body) {
    return recursion.isPresent() && body.stream().anyMatch(this::isRecursive);
  }

  /** Returns a literal whose constants, if it has any, were chosen from so many. */
  Literal literal(Relation relation, int[] args, int choices) {
    double bits = Bits.log2(choices) + (relation == Equality.EQUALS ? 0 : bitsOfRelation);
    for (int place = 0; place < args.length; place++) {
      bits += bitsOfArgument + (repeats(args, place) ? Literal.REPETITION_BITS : 0);
    }
    return new Literal(relation, args, false, bits);
  }

  /** Tells whether the variable in a place is also in an earlier one. */
  static boolean repeats(int[] args, int place) {
    for (int earlier = 0; earlier < place; earlier++) {
      if (args[earlier] == args[place] && Literal.isVariable(args[place])) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether some mode lets a literal be called when certain variables are bound. */
  boolean isCallable(Literal literal, BitSet bound) {
    IntPredicate given = at -> !Literal.isVariable(literal.args[at]) || bound.get(literal.args[at]);
    if (literal.isFolded()) {
      return given.test(0) || given.test(1);
    }
    List<Usage> ways = usagesByRelation.get(literal.relation);
    return (ways == null || literal.negated)
        ? IntStream.range(0, literal.args.length).allMatch(given)
        : ways.stream().anyMatch(usage -> IntStream.of(usage.inputs).allMatch(given));
  }

  /**
   * Returns the commonest ways to fill a mode's constant places: in all its facts or, if Prolog
   * computes it, in its answers to some calls.
   */
  List<Tuple> constants(Usage usage, Supplier<List<int[]>> answers) {
    return usage.relation instanceof Extension facts
        ? facts.commonest(usage.constantPlaces)
        : Extension.commonest(answers.get(), usage.constantPlaces);
  }
}
