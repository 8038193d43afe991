package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.induction.Examples;
import kindred.induction.Foil;
import kindred.induction.Rule;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Task;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * When meeting one kind of thing has turned out in several ways, has FOIL find the facts and
 * thresholds that decide: {@code (affordsWhen THING STATUS TESTS CHANGES)}.
 */
final class Conditions {
  private static final String AFFORDS_WHEN = "affordsWhen";

  /** With one example of each outcome, no clause is short enough to pay for itself. */
  private static final Settings FEW_EXAMPLES =
      Settings.DEFAULT.greedy().without(Setting.SELECTION).with(Setting.THEORY_WEIGHT, 0);

  private record Meeting(Term entity, Term status) {}

  private final World world;
  private final Mask tallies;
  private final Map<Term, Mask> circumstances = new HashMap<>();
  private final Map<Meeting, Map<List<Term>, List<Term>>> outcomes = new HashMap<>();
  private final Knowledge.Cache<Meeting, List<Term>> laws;

  Conditions(World world) {
    this.world = world;
    tallies = world.fluents().mask(fact -> world.survey().classifies("tallyPred", fact));
    laws = world.knowledge().cache(this::recall);
  }

  /** Notes how a meeting turned out, and tells whether a law now covers that. */
  boolean learnFrom(Situation before, Thing thing, List<Term> changes) {

    Meeting meeting = meeting(before, thing);
    Map<List<Term>, List<Term>> seen =
        outcomes.computeIfAbsent(meeting, unused -> new LinkedHashMap<>());
    if (!changes.equals(seen.put(before.facts(circumstances(thing)), changes))) {
      List<List<Term>> special =
          seen.values().stream()
              .distinct()
              .sorted(Comparator.comparing(Conditions::effort))
              .skip(1)
              .toList();
      List<Term> found =
          special.stream().flatMap(outcome -> induce(meeting, seen, outcome)).toList();
      if (!special.isEmpty()) {
        world.knowledge().settle(AFFORDS_WHEN, old -> isAbout(old, meeting), found);
      }
    }
    return expected(before, thing).filter(changes::equals).isPresent();
  }

  /** Puts an item's staying where it was down to a full load, if one is carried, and tells so. */
  boolean blameLoad(Situation before, Thing item) {
    List<Term> tests =
        before.facts(tallies).stream()
            .flatMap(fact -> Stream.ofNullable(world.fluents().level(world.fluents().id(fact))))
            .filter(level -> level.value() > 0)
            .map(level -> term("atLeast", level.quantity(), Int.of(level.value())))
            .toList();
    boolean isLoaded = item.being().isPortable && !tests.isEmpty();
    if (isLoaded) {
      Meeting meeting = meeting(before, item);
      Term law =
          term(AFFORDS_WHEN, meeting.entity(), meeting.status(), Terms.list(tests), Terms.NIL);
      world.knowledge().settle(AFFORDS_WHEN, old -> isAbout(old, meeting), List.of(law));
    }
    return isLoaded;
  }

  /** Tells whether a thing has not yet been met in the circumstances of some situation. */
  boolean isUntried(Situation situation, Thing thing) {
    return !outcomes
        .getOrDefault(meeting(situation, thing), Map.of())
        .containsKey(situation.facts(circumstances(thing)));
  }

  /** Returns the changes that a law foresees, if its tests hold. */
  Optional<List<Term>> expected(Situation situation, Thing thing) {
    for (Term law : laws.get(meeting(situation, thing))) {
      if (Facts.items(law.arg(2)).stream().allMatch(test -> holds(test, situation))) {
        return Optional.of(
            Facts.items(Facts.replace(law.arg(3), Map.of(law.arg(0), thing.entity()))));
      }
    }
    return Optional.empty();
  }

  private static long effort(List<Term> changes) {
    return changes.stream().filter(change -> !change.equals(Changes.BLOCKS_ENTRY)).count()
        - (changes.contains(Changes.BLOCKS_ENTRY) ? 1 : 0);
  }

  private Stream<Term> induce(
      Meeting meeting, Map<List<Term>, List<Term>> seen, List<Term> outcome) {
    List<Term> background = new ArrayList<>();
    List<Term> positives = new ArrayList<>();
    List<Term> negatives = new ArrayList<>();
    seen.forEach(
        (facts, changes) -> {
          Term occasion = term("occasion" + (positives.size() + negatives.size()));
          (changes.equals(outcome) ? positives : negatives).add(term("happens", occasion));
          facts.forEach(fact -> background.add(describe(occasion, fact)));
        });
    Task task =
        Task.builder()
            .head("happens(+occasion)")
            .body("fact(+occasion, #fact)")
            .body("level(+occasion, #quantity, -value)")
            .numeric("value")
            .background(background)
            .examples(new Examples(positives, negatives))
            .build();
    return new Foil(FEW_EXAMPLES)
        .learn(task).get(0).rules().stream()
            .filter(rule -> rule.negatives() == 0)
            .flatMap(rule -> tests(rule).stream())
            .map(
                tests ->
                    term(
                        AFFORDS_WHEN,
                        meeting.entity(),
                        meeting.status(),
                        Terms.list(tests),
                        Terms.list(outcome)));
  }

  private Term describe(Term occasion, Term fact) {
    Level level = world.fluents().level(world.fluents().id(fact));
    return level == null
        ? term("fact", occasion, fact)
        : term("level", occasion, level.quantity(), Int.of(level.value()));
  }

  /** Reads a clause's body as tests, unless it compares two quantities. */
  private static Optional<List<Term>> tests(Rule rule) {
    Map<Term, Term> quantities = new HashMap<>();
    List<Term> tests = new ArrayList<>();
    for (Term goal : rule.body()) {
      Term quantity = goal.arity() == 2 ? quantities.get(goal.arg(0)) : null;
      if (goal.is("level", 3) && goal.arg(2) instanceof Var) {
        quantities.put(goal.arg(2), goal.arg(1));
      } else if (goal.is("fact", 2)) {
        tests.add(term("true", goal.arg(1)));
      } else if (goal.arity() == 1 && goal.arg(0).is("fact", 2)) {
        tests.add(term("not", term("true", goal.arg(0).arg(1))));
      } else if (quantity != null && goal.arg(1).isGround()) {
        tests.add(threshold(goal.name(), quantity, Double.parseDouble(goal.arg(1).name())));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(tests);
  }

  private static Term threshold(String comparison, Term quantity, double bound) {
    return switch (comparison) {
      case ">" -> term("atLeast", quantity, Int.of((long) Math.floor(bound) + 1));
      case ">=" -> term("atLeast", quantity, Int.of((long) Math.ceil(bound)));
      case "<" -> term("atMost", quantity, Int.of((long) Math.ceil(bound) - 1));
      default -> term("atMost", quantity, Int.of((long) Math.floor(bound)));
    };
  }

  private static boolean holds(Term test, Situation situation) {
    if (test.arity() == 1) {
      return test.is("not", 1) ? !holds(test.arg(0), situation) : situation.has(test.arg(0));
    }
    Level level = situation.level(test.arg(0));
    int bound = Facts.number(test.arg(1));
    return level != null
        && (test.is("atLeast", 2) ? level.value() >= bound : level.value() <= bound);
  }

  private Meeting meeting(Situation situation, Thing thing) {
    return new Meeting(thing.entity(), world.kinds().status(situation, thing));
  }

  private Mask circumstances(Thing thing) {
    return circumstances.computeIfAbsent(
        thing.entity(),
        entity -> {
          List<Term> predicates = Facts.ask(world.prolog(), "circumstance", entity, WHAT);
          return world.fluents().mask(fact -> predicates.contains(term(fact.name())));
        });
  }

  private List<Term> recall(Meeting meeting) {
    return world.knowledge().facts(AFFORDS_WHEN).stream()
        .filter(law -> isAbout(law, meeting))
        .toList();
  }

  private boolean isAbout(Term law, Meeting meeting) {
    return world.kinds().same(law.arg(0), meeting.entity()) && law.arg(1).equals(meeting.status());
  }
}
