package kindred.induction.language;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kindred.induction.ArgumentType;
import kindred.induction.ModeDeclaration;
import kindred.induction.ModeDeclaration.Role;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Target;
import kindred.induction.Task;
import kindred.induction.background.Background;
import kindred.induction.background.Equality;
import kindred.induction.background.ExtensionalRelation;
import kindred.induction.background.IndexedRelation;
import kindred.induction.background.IntensionalRelation;
import kindred.induction.background.NumericComparison;
import kindred.induction.background.SymbolTable;
import kindred.induction.background.Tuple;
import kindred.term.Indicator;

/** The literals that the clauses of one target may hold: its modes, joined to their relations. */
public final class HypothesisLanguage {
  /** How many constants are tried in one place. */
  public static final int MOST_CONSTANTS = 50_000;

  /** A mode with its relation, and the numbers of its places' types. */
  public static final class Usage {
    public final ModeDeclaration mode;
    public final IndexedRelation relation;
    public final int[] types;
    public final int[] inputs;
    public final int[] outputs;
    public final int[] constantPlaces;

    public Usage(ModeDeclaration mode, IndexedRelation relation, int[] types) {
      this.mode = mode;
      this.relation = relation;
      this.types = types;
      inputs = mode.placesOf(Role.INPUT);
      outputs = mode.placesOf(Role.OUTPUT);
      constantPlaces = mode.placesOf(Role.CONSTANT);
    }
  }

  /** A comparison that variables of a type may be given a threshold in. */
  public record Threshold(NumericComparison comparison, int type) {}

  public final Background background;
  public final SymbolTable symbols;
  public final ModeDeclaration head;
  public final int[] headTypes;
  public final List<Usage> usages = new ArrayList<>();
  public final List<Threshold> thresholds = new ArrayList<>();

  /** The positive examples, in which recursive literals are looked up. */
  public final Optional<ExtensionalRelation> recursion;

  /** The predicates that have a mode and no definition. */
  public final Set<Indicator> undefined = new LinkedHashSet<>();

  /** Whether two variables may be equated. */
  public final boolean equality;

  /** The limits that have kept some literal from being tried, in the user's words. */
  public final Set<String> limitsMet = new ConcurrentSkipListSet<>();

  private final List<ArgumentType> types = new ArrayList<>();
  private final Map<String, Integer> typeNumbers = new HashMap<>();
  private final Map<IndexedRelation, List<Usage>> usagesByRelation = new HashMap<>();
  private final boolean[][] compatible;
  private final double bitsOfRelation;
  private final double bitsOfArgument;

  public HypothesisLanguage(Task task, Target target, Settings settings) {
    background = task.background();
    symbols = background.symbols();
    equality = settings.uses(Setting.EQUALITY);
    head = target.head();
    headTypes = typesOf(head, task);
    boolean recursive =
        settings.uses(Setting.RECURSION) && target.body().stream().anyMatch(this::hasHeadsShape);
    recursion =
        recursive
            ? Optional.of(new ExtensionalRelation(head, target.train().positives(), symbols))
            : Optional.empty();
    target.body().stream().distinct().forEach(mode -> add(mode, task));
    addBuiltInThresholds();
    compatible = compatibility(types);
    bitsOfRelation = Information.log2(usagesByRelation.size() + 2.0);
    bitsOfArgument = Information.log2(head.arity() + 1.0);
  }

  private boolean hasHeadsShape(ModeDeclaration mode) {
    return mode.template().equals(head.template());
  }

  private void add(ModeDeclaration mode, Task task) {
    if (mode.predicate().equals(head.predicate())) {
      recursion.filter(r -> hasHeadsShape(mode)).ifPresent(r -> add(mode, r, task));
    } else {
      task.background()
          .relation(mode)
          .ifPresentOrElse(r -> add(mode, r, task), () -> undefined.add(mode.predicate()));
    }
  }

  private void add(ModeDeclaration mode, IndexedRelation relation, Task task) {
    Usage usage = new Usage(mode, relation, typesOf(mode, task));
    boolean mayCompare =
        relation instanceof IntensionalRelation
            && mode.arity() == 2
            && mode.role(0) == Role.INPUT
            && mode.role(1) == Role.CONSTANT;
    Optional<NumericComparison> comparison =
        mayCompare ? NumericComparison.probe(relation, symbols) : Optional.empty();
    if (comparison.isPresent()) {
      thresholds.add(new Threshold(comparison.get(), usage.types[0]));
    } else {
      usages.add(usage);
      usagesByRelation.computeIfAbsent(relation, unused -> new ArrayList<>()).add(usage);
    }
  }

  private void addBuiltInThresholds() {
    List<NumericComparison> comparisons = NumericComparison.builtIn(symbols);
    for (int type = 0; type < types.size(); type++) {
      if (type(type).scale() == ArgumentType.Scale.CONTINUOUS) {
        for (NumericComparison comparison : comparisons) {
          thresholds.add(new Threshold(comparison, type));
        }
      }
    }
  }

  private int[] typesOf(ModeDeclaration mode, Task task) {
    int[] numbers = new int[mode.arity()];
    for (int place = 0; place < numbers.length; place++) {
      if (typeNumbers.putIfAbsent(mode.type(place), types.size()) == null) {
        types.add(task.type(mode.type(place)));
      }
      numbers[place] = typeNumbers.getOrDefault(mode.type(place), 0);
    }
    return numbers;
  }

  private static boolean[][] compatibility(List<ArgumentType> types) {
    boolean[][] compatible = new boolean[types.size()][types.size()];
    for (int a = 0; a < types.size(); a++) {
      for (int b = 0; b <= a; b++) {
        compatible[a][b] = a == b || types.get(a).isCompatible(types.get(b));
        compatible[b][a] = compatible[a][b];
      }
    }
    return compatible;
  }

  public ArgumentType type(int number) {
    return types.get(number);
  }

  public boolean areCompatible(int a, int b) {
    return compatible[a][b];
  }

  public boolean isRecursive(IndexedRelation relation) {
    return recursion.isPresent() && recursion.get().equals(relation);
  }

  public boolean isRecursive(BodyLiteral literal) {
    return isRecursive(literal.relation);
  }

  public boolean isRecursive(List<BodyLiteral> body) {
    return recursion.isPresent() && body.stream().anyMatch(this::isRecursive);
  }

  /** Returns a literal whose constants, if it has any, were chosen from so many. */
  public BodyLiteral literal(IndexedRelation relation, int[] args, int choices) {
    double bits = Information.log2(choices) + (relation == Equality.EQUALS ? 0 : bitsOfRelation);
    for (int place = 0; place < args.length; place++) {
      bits += bitsOfArgument + (repeats(args, place) ? BodyLiteral.REPETITION_BITS : 0);
    }
    return new BodyLiteral(relation, args, false, bits);
  }

  /** Tells whether the variable in a place is also in an earlier one. */
  public static boolean repeats(int[] args, int place) {
    for (int earlier = 0; earlier < place; earlier++) {
      if (args[earlier] == args[place] && BodyLiteral.isVariable(args[place])) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether some mode lets a literal be called when certain variables are bound. */
  public boolean isCallable(BodyLiteral literal, BitSet bound) {
    IntPredicate given =
        at -> !BodyLiteral.isVariable(literal.args[at]) || bound.get(literal.args[at]);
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
  public List<Tuple> constants(Usage usage, Supplier<List<int[]>> answers) {
    List<Tuple> all =
        usage.relation instanceof ExtensionalRelation facts
            ? facts.commonest(usage.constantPlaces)
            : ExtensionalRelation.commonest(answers.get(), usage.constantPlaces);
    if (all.size() <= MOST_CONSTANTS) {
      return all;
    }
    limitsMet.add(
        "only the commonest %,d constants of %s were tried"
            .formatted(MOST_CONSTANTS, usage.mode.predicate()));
    return all.subList(0, MOST_CONSTANTS);
  }
}
