package kindred.opponent.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.Examples;
import kindred.induction.Foil;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Task;
import kindred.induction.TaskBuilder;
import kindred.opponent.Episode;
import kindred.opponent.ObservedStep;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The paper's method: for each attribute, FOIL learns what in a state predicts it in the next. */
public final class RuleLearner {
  /** The commonest events of each kind are given rules; the rest count as never seen. */
  private static final int MOST_EVENTS = 200;

  /** Rules are grown on at most so many steps, and then counted on all. */
  private static final int MOST_EXAMPLES = 5000;

  /** The same for the many attributes of a log whose rules may have variables or thresholds. */
  private static final int MOST_COSTLY_EXAMPLES = 400;

  /** A relation with more places has no mode that mixes constants with variables. */
  private static final int FEW_PLACES = 3;

  /** Darmok 2's FOIL is greedy, stops at three conditions and keeps imperfect rules. */
  private static final Settings SETTINGS =
      Settings.DEFAULT
          .greedy()
          .without(Setting.EXACT)
          .without(Setting.SELECTION)
          .with(Setting.MAX_BODY, 3)
          .with(Setting.MAX_CLAUSES, 12)
          .with(Setting.BACK_UPS, 0)
          .with(Setting.MIN_ACCURACY, 0.6);

  private final List<ObservedStep> steps = new ArrayList<>();

  /** The steps that another follows in the same episode. */
  private final BitSet followed = new BitSet();

  private final Foil forActions;
  private final Foil forAttributes;
  private final int mostExamples;
  private final Task task;

  public RuleLearner(List<Episode> episodes) {
    Set<Indicator> relations = new LinkedHashSet<>();
    for (Episode episode : episodes) {
      followed.set(steps.size(), steps.size() + Math.max(0, episode.length() - 1));
      steps.addAll(episode.steps);
      relations.addAll(episode.relations);
    }
    Settings settings = SETTINGS.with(Setting.MIN_POSITIVES, episodes.size() > 1 ? 2 : 1);
    boolean propositional = isPropositional(relations, steps);
    Settings wider =
        settings
            .with(Setting.MAX_BODY, 4)
            .with(Setting.EFFORT, 1)
            .with(Setting.LOOK_AHEAD, relations.isEmpty() ? 0 : 1);
    forActions = new Foil(propositional ? settings : wider);
    forAttributes =
        new Foil(
            propositional
                ? settings
                : settings.with(Setting.MAX_BODY, 2).with(Setting.MAX_CLAUSES, 3));
    mostExamples = propositional ? MOST_EXAMPLES : MOST_COSTLY_EXAMPLES;
    task = task(relations);
  }

  /** Says which bounds on learning some episodes reach, and what that leaves out. */
  public static List<String> limitsReached(List<Episode> episodes) {
    List<ObservedStep> steps =
        episodes.stream().flatMap(episode -> episode.steps.stream()).toList();
    List<Indicator> relations =
        episodes.stream().flatMap(episode -> episode.relations.stream()).distinct().toList();
    List<String> notes = new ArrayList<>();
    Map.of(
            "actions",
            steps.stream().flatMap(ObservedStep::deeds),
            "attributes",
            steps.stream().flatMap(ObservedStep::arrivals))
        .forEach(
            (kind, events) -> {
              long count = events.distinct().count();
              if (count > MOST_EVENTS) {
                notes.add(
                    "only the %d commonest of its %,d %s are modelled, and the rest count as never seen"
                        .formatted(MOST_EVENTS, count, kind));
              }
            });
    if (steps.size() > MOST_EXAMPLES) {
      notes.add(
          "rules are grown on a sample of %,d of its %,d steps"
              .formatted(MOST_EXAMPLES, steps.size()));
    }
    if (steps.size() > MOST_COSTLY_EXAMPLES && !isPropositional(relations, steps)) {
      notes.add(
          "rules for attributes are grown on a sample of %,d of its %,d steps"
              .formatted(MOST_COSTLY_EXAMPLES, steps.size()));
    }
    relations.stream()
        .filter(relation -> relation.arity() > 2 * FEW_PLACES)
        .forEach(
            relation -> notes.add("rules use " + relation + " only whole, with no variable in it"));
    return notes.stream().sorted().toList();
  }

  private static boolean isPropositional(
      Collection<Indicator> relations, List<ObservedStep> steps) {
    return relations.isEmpty() && steps.stream().allMatch(step -> step.measures().isEmpty());
  }

  private Task task(Set<Indicator> relations) {
    TaskBuilder builder = Task.builder().head(Struct.of("event", place("+", "state")));
    builder.body(Struct.of("holds", place("+", "state"), place("#", "attribute")));
    relations.stream()
        .flatMap(RuleLearner::patterns)
        .forEach(p -> builder.body(Struct.of("holds", place("+", "state"), p)));
    List<Term> names =
        steps.stream().flatMap(step -> step.measures().keySet().stream()).distinct().toList();
    for (int i = 0; i < names.size(); i++) {
      builder
          .numeric("number" + i)
          .body(Struct.of("measure", place("+", "state"), names.get(i), place("-", "number" + i)));
    }
    for (int i = 0; i < steps.size(); i++) {
      Term state = Int.of(i);
      builder.background(
          steps.get(i).conditions().stream().map(c -> Struct.of("holds", state, c)).toList());
      builder.background(
          steps.get(i).measures().entrySet().stream()
              .map(m -> Struct.of("measure", state, m.getKey(), m.getValue()))
              .toList());
    }
    return builder.build();
  }

  private static Term place(String sign, String type) {
    return Struct.of(sign, new Atom(type));
  }

  /**
   * Returns a relation's modes: each way to have variables in some places, constants in the rest.
   */
  private static Stream<Term> patterns(Indicator relation) {
    if (relation.arity() > 2 * FEW_PLACES) {
      return Stream.empty();
    }
    int all = (1 << relation.arity()) - 1;
    return IntStream.rangeClosed(relation.arity() <= FEW_PLACES ? 1 : all, all)
        .mapToObj(
            open ->
                Terms.term(
                    relation.name(),
                    IntStream.range(0, relation.arity())
                        .mapToObj(i -> place((open >> i & 1) == 1 ? "-" : "#", "thing"))
                        .toList()));
  }

  /** Learns what predicts each action, and only counts the attributes. */
  public List<Predictor> outline() {
    return with(predictors(followed, i -> steps.get(i + 1).arrivals(), false));
  }

  /** Learns what predicts each action, and each attribute of the next state. */
  public List<Predictor> all() {
    return with(predictors(followed, i -> steps.get(i + 1).arrivals(), true));
  }

  private List<Predictor> with(List<Predictor> ofAttributes) {
    BitSet all = new BitSet();
    all.set(0, steps.size());
    return Stream.concat(
            predictors(all, i -> steps.get(i).deeds(), true).stream(), ofAttributes.stream())
        .toList();
  }

  private List<Predictor> predictors(
      BitSet examples, IntFunction<Stream<Term>> events, boolean withRules) {
    Map<Term, BitSet> occurrences = new TreeMap<>();
    examples.stream()
        .forEach(
            i ->
                events
                    .apply(i)
                    .forEach(e -> occurrences.computeIfAbsent(e, unused -> new BitSet()).set(i)));
    return occurrences.entrySet().stream()
        .sorted(Comparator.comparingInt(event -> -event.getValue().cardinality()))
        .limit(MOST_EVENTS)
        .map(event -> predictor(event.getKey(), event.getValue(), examples, withRules))
        .toList();
  }

  private Predictor predictor(Term event, BitSet positives, BitSet examples, boolean withRules) {
    BitSet left = (BitSet) examples.clone();
    List<PredictionRule> clues = new ArrayList<>();
    for (Term clause : withRules ? clauses(event, positives, examples) : List.<Term>of()) {
      PredictionRule rule = new PredictionRule(clause, 0, 0);
      int[] fired = left.stream().filter(i -> rule.fires(steps.get(i))).toArray();
      int right = (int) IntStream.of(fired).filter(positives::get).count();
      if (right > 0) {
        clues.add(new PredictionRule(clause, right, fired.length - right));
        IntStream.of(fired).forEach(left::clear);
      }
    }
    int missed = (int) left.stream().filter(positives::get).count();
    return new Predictor(event, clues, missed, left.cardinality() - missed);
  }

  private List<Term> clauses(Term event, BitSet positives, BitSet examples) {
    Term head = Struct.of(event.name(), new Var("A"), event.arg(0));
    if (positives.equals(examples)) {
      return List.of(head);
    }
    boolean ofAction = event.name().equals(Predictor.DOES);
    int[] used = thinned(examples, ofAction ? MOST_EXAMPLES : mostExamples);
    Examples labelled =
        new Examples(
            goals(IntStream.of(used).filter(positives::get)),
            goals(IntStream.of(used).filter(i -> !positives.get(i))));
    if (labelled.positives().isEmpty() || labelled.negatives().isEmpty()) {
      return List.of();
    }
    return (ofAction ? forActions : forAttributes)
        .learn(task.withExamples(labelled)).get(0).rules().stream()
            .map(rule -> rule.body().isEmpty() ? head : Struct.of(":-", head, rule.clause().arg(1)))
            .toList();
  }

  /** Returns at most some number of steps, chosen by a fixed lot. */
  private static int[] thinned(BitSet steps, int most) {
    if (steps.cardinality() <= most) {
      return steps.stream().toArray();
    }
    List<Integer> all = new ArrayList<>(steps.stream().boxed().toList());
    Collections.shuffle(all, new Random(0));
    return all.stream().limit(most).mapToInt(Integer::intValue).sorted().toArray();
  }

  private static List<Term> goals(IntStream states) {
    return states.<Term>mapToObj(state -> Struct.of("event", Int.of(state))).toList();
  }
}
