package kindred.learner;

import static kindred.term.Terms.term;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Var;

/** Keeps {@code prolog/learner/experiments.pl} informed, and asks it what to do next. */
final class Agenda {
  static final Term FOLLOW_STRATEGY = term("followStrategy");
  static final Term EXPLORE = term("explore");

  /** How many moves pass before a way to win is looked for again. */
  private static final int PATIENCE = 6;

  /** A task, and the goal that it serves. */
  record Decision(Term goal, Term task) {}

  private final World world;
  private final Set<Term> wasLegal = new LinkedHashSet<>();

  private final Set<Term> postponed = new LinkedHashSet<>();
  private final Set<Term> lessons = new LinkedHashSet<>();
  private int stepsSeen;
  private int lastReview;

  Agenda(World world) {
    this.world = world;
  }

  void beginTrial(boolean studying) {
    postponed.clear();
    stepsSeen = 0;
    lastReview = 0;
    world.tell("studying", 0, studying ? List.of(term("studying")) : List.of());
  }

  /** Sets a goal aside until something new is learned about what moves do. */
  void postpone(Term goal) {
    postponed.add(goal);
  }

  Optional<Decision> next(Play play) {
    review(play);
    describe(play.now());
    Term question = term("decision", new Var("Goal"), new Var("Task"));
    Optional<Term> first = world.prolog().first(question);
    return (first.stream().allMatch(this::isOpen)
            ? first
            : world.prolog().answers(question).stream().filter(this::isOpen).findFirst())
        .map(found -> new Decision(found.arg(0), found.arg(1)));
  }

  /** A user's clause need not ask what is postponed, and would then be taken for ever. */
  private boolean isOpen(Term decision) {
    return !postponed.contains(decision.arg(0));
  }

  /** Notes what was legal, and reopens the goals that may now be met. */
  void review(Play play) {
    play.steps().subList(stepsSeen, play.steps().size()).forEach(step -> noteLegal(step.before()));
    stepsSeen = play.steps().size();
    if (lessons.addAll(Facts.ask(world.prolog(), "lesson", Facts.WHAT))) {
      postponed.retainAll(Set.of(FOLLOW_STRATEGY));
    } else if (stepsSeen >= lastReview + PATIENCE) {
      postponed.removeIf(goal -> goal.equals(EXPLORE) || goal.is("decompositionOf", 1));
      lastReview = stepsSeen;
    }
  }

  private void noteLegal(Situation situation) {
    world.judge().legalMoves(situation).forEach(move -> wasLegal.add(term(move.name())));
  }

  private void describe(Situation now) {
    noteLegal(now);
    Comparator<Thing> nearestFirst =
        Comparator.comparingInt(thing -> world.terrain().distance(now.here(), thing.cell()));
    List<Term> things =
        now.things().stream()
            .sorted(nearestFirst)
            .map(t -> term("onBoard", t.entity(), world.kinds().status(now, t)))
            .distinct()
            .toList();
    world.tell("onBoard", 2, things);
    tellEach("legalNow", world.judge().legalMoves(now));
    tellEach("wasLegal", wasLegal);

    tellEach("postponed", postponed);
  }

  private void tellEach(String predicate, Collection<Term> members) {
    world.tell(predicate, 1, members.stream().map(member -> term(predicate, member)).toList());
  }
}
