package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/** Analysis after a trial (Figure 8, steps 13-15): classes of things, nogoods and the strategy. */
final class PostMortem {
  private final World world;
  private final Model model;
  private final Set<Term> changedAlone = new LinkedHashSet<>();

  PostMortem(World world, Model model) {
    this.world = world;
    this.model = model;
  }

  /** Classifies what the trial met and, if it was lost, posts its nogoods. */
  void review(Play play, int trial) {
    world.knowledge().setOccasion(term("derivedFrom", Int.of(trial)));
    Facts.ask(world.prolog(), "classified", WHAT).forEach(world.knowledge()::learn);
    for (Step step : play.steps()) {
      if (patients(step).size() == 1) {
        changedAlone.add(term("changedAlone", term(step.move().name()), patients(step).get(0)));
      }
    }
    List<Step> steps = play.steps();
    int marked = play.isWon() ? 0 : model.episodes().postNogoods(steps);
    for (int i = steps.size() - marked; i < steps.size(); i++) {
      world.knowledge().learn(term("nogood", Int.of(trial), Int.of(i + 1L), steps.get(i).move()));
    }
  }

  /** Returns the methods that {@code prolog/learner/strategy.pl} finds in a won trial. */
  List<Term> extractStrategy(List<Step> steps) {
    List<Term> events = new ArrayList<>();
    List<Term> needs = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      events.addAll(events(Int.of(i + 1L), steps.get(i)));
      needs.addAll(needs(Int.of(i + 1L), steps.get(i)));
    }
    world.tell(
        "clearedWay",
        1,
        IntStream.range(0, steps.size())
            .filter(i -> clearsWay(steps, i))
            .mapToObj(i -> term("clearedWay", Int.of(i + 1L)))
            .toList());
    world.tell("event", 3, events);
    world.tell("needed", 2, needs);
    world.tell("achieved", 3, achievements(steps));
    world.tell("changedAlone", 2, List.copyOf(changedAlone));
    return Facts.ask(world.prolog(), "learnedMethod", WHAT);
  }

  /** Tells whether the strategy last extracted holds a move that could not be lifted. */
  boolean wasAmbiguous() {
    return !Facts.ask(world.prolog(), "ambiguousLifting", WHAT).isEmpty();
  }

  private List<Term> events(Term time, Step step) {
    List<Term> events = new ArrayList<>();
    step.motion()
        .touched()
        .forEach(
            t ->
                events.add(event(time, term("entering", t.entity()), step.byEntering(t.entity()))));
    if (world.isDeliberate(step.move())) {
      for (Term patient : patients(step).isEmpty() ? List.of(Actions.NOBODY) : patients(step)) {
        Stream<Term> changes =
            Stream.concat(step.byActingOn(patient).stream(), step.changes(Step.ACTING).stream());
        events.add(event(time, term("doing", step.lifted(), patient), changes.toList()));
      }
    }
    if (!step.changes(Step.NEARNESS).isEmpty()) {
      events.add(event(time, Step.NEARNESS, step.changes(Step.NEARNESS)));
    }
    return events;
  }

  private static boolean clearsWay(List<Step> steps, int index) {
    Step step = steps.get(index);
    for (Thing patient : step.patients()) {
      int reach = step.before().here().distanceTo(patient.cell()) > 1 ? 1 : 0;
      if (steps.stream()
          .skip(index + 1L)
          .anyMatch(later -> later.after().here().distanceTo(patient.cell()) <= reach)) {
        return true;
      }
    }
    return false;
  }

  private static Term event(Term time, Term cause, List<Term> changes) {
    return term("event", time, cause, Terms.list(changes));
  }

  private static List<Term> patients(Step step) {
    return step.credit().keySet().stream()
        .filter(c -> c.is("actingOn", 1))
        .map(c -> c.arg(0))
        .toList();
  }

  /** Finds when a move applies by asking whether it would be legal without each gained fact. */
  private List<Term> needs(Term time, Step step) {
    if (world.survey().isRoutine(step.move())) {
      return List.of();
    }
    return Stream.concat(
            essentials(step.before(), s -> world.judge().legalMoves(s).contains(step.move()))
                .stream(),
            model.actions().aids(step.before(), step.move()).stream())
        .map(fact -> term("needed", time, fact))
        .toList();
  }

  private List<Term> achievements(List<Step> steps) {
    List<Term> achievements = new ArrayList<>();
    for (Term conjunct : world.survey().members("goalConjunct")) {
      Predicate<Situation> holds = world.judge().test(conjunct);
      int turn = steps.size();
      while (turn > 0 && holds.test(steps.get(turn - 1).before())) {
        turn--;
      }
      if (turn > 0 && holds.test(steps.get(turn - 1).after())) {
        Term support = Terms.list(essentials(steps.get(turn - 1).after(), holds));
        achievements.add(term("achieved", Int.of(turn), conjunct, support));
      }
    }
    return achievements;
  }

  /** Returns the facts gained since the start, positions aside, without which a test would fail. */
  private List<Term> essentials(Situation situation, Predicate<Situation> test) {
    return situation.minus(world.start()).stream()
        .filter(id -> world.fluents().thing(id) == null)
        .map(world.fluents()::fact)
        .filter(fact -> !test.test(situation.edit().set(fact, false).done()))
        .map(world.kinds()::lift)
        .toList();
  }
}
