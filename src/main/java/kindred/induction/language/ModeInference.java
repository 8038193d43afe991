package kindred.induction.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ArgumentType;
import kindred.induction.Examples;
import kindred.induction.ModeDeclaration;
import kindred.induction.ModeDeclaration.Place;
import kindred.induction.ModeDeclaration.Role;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Target;
import kindred.induction.Task;
import kindred.induction.background.Background;
import kindred.induction.background.ExtensionalRelation;
import kindred.induction.background.IndexedRelation;
import kindred.induction.background.IntensionalRelation;
import kindred.induction.background.SymbolTable;
import kindred.induction.background.Tuple;
import kindred.induction.language.ValueClasses.Column;
import kindred.term.Term;

/**
 * Supplies the types and directions that a task leaves out. Types are classes of the values in the
 * examples and the facts. A predicate with rules is called on samples of each class, with as few
 * inputs as will do; each way that gives ground answers, and seldom an error, becomes a mode.
 */
public final class ModeInference {
  private static final int CALLS_FOR_A_MODE = 30;
  private static final int MOST_TYPINGS = 200;
  private static final int MOST_PLACES = 6;
  private static final int MOST_ANSWERS_READ = 50;

  /**
   * A way to call a predicate.
   *
   * @param inputs a bit for each place that is given
   * @param classes for each place, a member of the class of its values
   */
  private record Way(int inputs, List<Object> classes) {}

  private final Target target;
  private final Settings settings;
  private final Background background;
  private final ValueClasses values = new ValueClasses();
  private final Map<ModeDeclaration, List<Way>> ways = new HashMap<>();
  private final Set<List<Object>> tried = new HashSet<>();
  private final boolean typing;
  private final Consumer<String> limitMet;

  private ModeInference(Task task, Target target, Settings settings, Consumer<String> limitMet) {
    this.limitMet = limitMet;

    this.target = target;
    this.settings = settings;
    background = task.background();
    typing =
        settings.uses(Setting.TYPE_INFERENCE)
            && task.type(ArgumentType.UNDECLARED)
                .equals(ArgumentType.named(ArgumentType.UNDECLARED));
  }

  /**
   * Returns a target whose modes have a type and a direction in each place, and names each limit
   * that left some out.
   */
  public static Target complete(
      Task task, Target target, Settings settings, Consumer<String> limitMet) {
    return new ModeInference(task, target, settings, limitMet).complete();
  }

  private Target complete() {
    if (modes().noneMatch(mode -> isUndirected(mode) || isUntyped(mode))) {
      return target;
    }
    List<ModeDeclaration> computed = target.body().stream().filter(this::isComputed).toList();
    if (modes().anyMatch(this::isUntyped)
        || computed.stream().anyMatch(ModeInference::isUndirected)) {
      observe();
      for (int round = 0; round < 2; round++) {
        computed.forEach(this::probe); // The second round tries the classes that the first found.
      }
    }
    List<ModeDeclaration> headModes = headModes();
    List<ModeDeclaration> body =
        target.body().stream()
            .flatMap(
                mode -> (isOwn(mode) && isUndirected(mode) ? headModes : bodyModes(mode)).stream())
            .distinct()
            .toList();
    return target.withModes(
        headModes.get(target.train().negatives().isEmpty() ? 0 : headModes.size() - 1), body);
  }

  private Stream<ModeDeclaration> modes() {
    return Stream.concat(Stream.of(target.head()), target.body().stream());
  }

  private static boolean isUndirected(ModeDeclaration mode) {
    return mode.placesOf(Role.UNDECLARED).length > 0;
  }

  private boolean isUntyped(ModeDeclaration mode) {
    return typing
        && mode.places().stream().anyMatch(place -> place.type().equals(ArgumentType.UNDECLARED));
  }

  private boolean isOwn(ModeDeclaration mode) {
    return mode.predicate().equals(target.head().predicate());
  }

  private boolean isComputed(ModeDeclaration mode) {
    return !isOwn(mode)
        && background.relation(mode).filter(IntensionalRelation.class::isInstance).isPresent();
  }

  private static Column column(ModeDeclaration mode, int place) {
    return new Column(mode.template(), place);
  }

  private void observe() {
    Examples train = target.train();
    Stream.concat(train.positives().stream(), train.negatives().stream())
        .forEach(example -> observe(target.head(), target.head().match(example).orElseThrow()));
    for (ModeDeclaration mode : modes().toList()) {
      if (!isOwn(mode)
          && background.relation(mode).orElse(null) instanceof ExtensionalRelation facts) {
        facts.tuples().forEach(tuple -> observe(mode, terms(tuple)));
      }
      for (int place = 0; place < mode.arity(); place++) {
        if (!mode.type(place).equals(ArgumentType.UNDECLARED)) {
          values.declare(column(mode, place), mode.type(place));
        }
      }
    }
  }

  private void observe(ModeDeclaration mode, List<Term> tuple) {
    IntStream.range(0, tuple.size())
        .forEach(place -> values.observe(column(mode, place), tuple.get(place)));
  }

  private List<Term> terms(int[] tuple) {
    return IntStream.of(tuple).mapToObj(background.symbols()::term).toList();
  }

  /** Tries each set of inputs that the declaration allows, the smallest first. */
  private void probe(ModeDeclaration mode) {
    if (isUndirected(mode) && mode.arity() > MOST_PLACES) {
      limitMet.accept(
          "the directions of %s were not inferred, since it has over %d places"
              .formatted(mode.predicate(), MOST_PLACES));
      return;
    }
    IntStream sets =
        isUndirected(mode)
            ? IntStream.range(0, 1 << mode.arity())
            : IntStream.of(IntStream.of(mode.placesOf(Role.INPUT)).map(place -> 1 << place).sum());
    for (int inputs : sets.boxed().sorted(Comparator.comparingInt(Integer::bitCount)).toList()) {
      for (List<Object> classes : typings(mode, inputs)) {
        Way way = new Way(inputs, classes);
        List<Way> known = ways.computeIfAbsent(mode, unused -> new ArrayList<>());
        if (known.stream().noneMatch(other -> includes(other, way))
            && tried.add(List.of(mode, way))
            && works(mode, way)) {
          known.add(way);
        }
      }
    }
  }

  /** Tells whether one way needs only some of another's inputs, and has its classes in them all. */
  private boolean includes(Way general, Way special) {
    return (general.inputs & ~special.inputs) == 0
        && IntStream.range(0, general.classes.size())
            .allMatch(
                place ->
                    !isSet(special.inputs, place)
                        || values
                            .name(general.classes.get(place))
                            .equals(values.name(special.classes.get(place))));
  }

  private static boolean isSet(int bits, int place) {
    return (bits & (1 << place)) != 0;
  }

  /**
   * Returns the ways to give each input a class. An output's class is a column, yet to be filled.
   */
  private List<List<Object>> typings(ModeDeclaration mode, int inputs) {
    List<List<Object>> typings = List.of(List.of());
    for (int place = 0; place < mode.arity(); place++) {
      boolean declared = !mode.type(place).equals(ArgumentType.UNDECLARED);
      Column own = column(mode, place);
      List<Object> choices =
          !isSet(inputs, place) || (declared && !values.samples(own).isEmpty())
              ? List.of(own)
              : values.classes();
      if (typings.size() * choices.size() > MOST_TYPINGS) {
        limitMet.accept(
            "%s was tried on only %d combinations of types"
                .formatted(mode.predicate(), MOST_TYPINGS));
      }
      typings =
          typings.stream()
              .flatMap(
                  start ->
                      choices.stream()
                          .map(last -> Stream.concat(start.stream(), Stream.of(last)).toList()))
              .limit(MOST_TYPINGS)
              .toList();
    }
    return typings.stream()
        .map(
            typing ->
                IntStream.range(0, typing.size())
                    .mapToObj(
                        place ->
                            isSet(inputs, place)
                                    || !mode.type(place).equals(ArgumentType.UNDECLARED)
                                ? typing.get(place)
                                : new Column(List.of(inputs, mode, typing), place))
                    .toList())
        .toList();
  }

  /** Calls a predicate on samples and, if that goes well, notes the classes of its outputs. */
  private boolean works(ModeDeclaration mode, Way way) {
    IndexedRelation relation = background.relation(mode).orElseThrow();
    List<List<Term>> answers = new ArrayList<>();
    Set<Tuple> calls = calls(way);
    int faults = 0;
    for (Tuple call : calls) {
      int[][] found = relation.probe(call.values());
      List<List<Term>> tuples =
          found == null
              ? List.of()
              : Stream.of(found).limit(MOST_ANSWERS_READ).map(this::terms).toList();
      if (found != null && tuples.stream().flatMap(List::stream).noneMatch(values::isMalformed)) {
        answers.addAll(tuples);
      } else if (3 * ++faults > calls.size()) {
        return false;
      }
    }
    for (List<Term> answer : answers) {
      IntStream.range(0, answer.size())
          .filter(place -> !isSet(way.inputs, place))
          .forEach(place -> values.place(way.classes.get(place), answer.get(place)));
    }
    return !answers.isEmpty();
  }

  private Set<Tuple> calls(Way way) {
    Random random = new Random(settings.seed());
    Set<Tuple> calls = new LinkedHashSet<>();
    for (int i = 0; i < CALLS_FOR_A_MODE * Math.max(1, Integer.bitCount(way.inputs)); i++) {
      int[] call = new int[way.classes.size()];
      for (int place = 0; place < call.length; place++) {
        List<Term> samples = values.samples(way.classes.get(place));
        int choice =
            i < CALLS_FOR_A_MODE && Integer.bitCount(way.inputs) == 1
                ? i
                : random.nextInt(Integer.MAX_VALUE);
        call[place] =
            isSet(way.inputs, place)
                ? background.symbols().id(samples.get(choice % samples.size()))
                : SymbolTable.NONE;
      }
      calls.add(new Tuple(call));
    }
    return calls;
  }

  /**
   * Returns the modes of the head. If it has no directions, they are one for each place that the
   * others seem to determine, from the last, and then the one with only inputs.
   */
  private List<ModeDeclaration> headModes() {
    ModeDeclaration head = target.head();
    if (!isUndirected(head) || head.placesOf(Role.CONSTANT).length > 0) {
      return List.of(resolve(head, place -> true, place -> column(head, place)));
    }
    List<Integer> outputs = new ArrayList<>();
    for (int place = head.arity() - 1; head.arity() > 1 && place >= 0; place--) {
      boolean needed = place == head.arity() - 1 && target.train().negatives().isEmpty();
      if (outputs.size() < 2 && (needed || isDetermined(place))) {
        outputs.add(place);
      }
    }
    outputs.add(-1);
    return outputs.stream()
        .map(output -> resolve(head, place -> place != output, place -> column(head, place)))
        .toList();
  }

  private boolean isDetermined(int place) {
    Map<List<Term>, Term> function = new HashMap<>();
    return target.train().positives().stream()
        .allMatch(
            example -> {
              List<Term> others = new ArrayList<>(target.head().match(example).orElseThrow());
              Term value = others.remove(place);
              return function.computeIfAbsent(others, unused -> value).equals(value);
            });
  }

  private List<ModeDeclaration> bodyModes(ModeDeclaration mode) {
    List<Way> found = ways.getOrDefault(mode, List.of());
    if (!found.isEmpty()) {
      return found.stream()
          .flatMap(
              way ->
                  (way.inputs == 0
                          ? relational(mode, way.classes::get)
                          : List.of(
                              resolve(mode, place -> isSet(way.inputs, place), way.classes::get)))
                      .stream())
          .toList();
    }
    return isComputed(mode)
        ? relational(mode, place -> ArgumentType.WILDCARD)
        : relational(mode, place -> column(mode, place));
  }

  /** Returns the modes of a finite relation: any one place is enough or, for a constant, none. */
  private List<ModeDeclaration> relational(ModeDeclaration mode, IntFunction<Object> classes) {
    int[] free = mode.placesOf(Role.UNDECLARED);
    int[][] all =
        mode.arity() == 1 && free.length == 1
            ? background
                .relation(mode)
                .map(relation -> relation.probe(new int[] {SymbolTable.NONE}))
                .orElse(null)
            : null;
    if (free.length == 0 || (all != null && all.length == 1)) {
      return List.of(resolve(mode, place -> false, classes));
    }
    return IntStream.of(free)
        .mapToObj(given -> resolve(mode, place -> place == given, classes))
        .toList();
  }

  /** Fills in what a declaration leaves out. */
  private ModeDeclaration resolve(
      ModeDeclaration mode, IntPredicate isInput, IntFunction<Object> classes) {
    List<Place> places = new ArrayList<>();
    for (int place = 0; place < mode.arity(); place++) {
      Role role =
          mode.role(place) != Role.UNDECLARED
              ? mode.role(place)
              : isInput.test(place) ? Role.INPUT : Role.OUTPUT;
      boolean inferred = typing && mode.type(place).equals(ArgumentType.UNDECLARED);
      places.add(new Place(role, inferred ? values.name(classes.apply(place)) : mode.type(place)));
    }
    return new ModeDeclaration(mode.template(), List.copyOf(places));
  }
}
