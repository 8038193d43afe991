package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import kindred.htn.Actor;
import kindred.htn.Executive;
import kindred.htn.Planner;
import kindred.term.Term;

/** Carries out tasks in one trial: the HTN planner reduces them, and the navigator finds moves. */
final class Pilot implements Actor {
  private final World world;
  private final Model model;
  private final Objectives objectives;
  private final Navigator navigator;
  private final Planner planner;
  private final Play play;
  private final List<Term> purpose = new ArrayList<>();
  private BiPredicate<Term, String> onFailedStep = (task, reason) -> true;
  private String obstacle = "";
  private int stepDepth;
  private boolean isHalted;

  Pilot(World world, Model model, Objectives objectives, Navigator navigator, Play play) {
    this.world = world;
    this.model = model;
    this.objectives = objectives;
    this.navigator = navigator;
    this.play = play;
    planner = new Planner(world.prolog());
    describeState();
  }

  /** Does a task for the sake of a goal, and tells whether it succeeded. */
  boolean accomplish(Term goal, Term task) {
    obstacle = "no method applies";
    purpose.clear();
    purpose.add(goal);
    return new Executive(planner, this).accomplish(task, List.of());
  }

  /**
   * Follows a strategy. A step of it that fails is reported, to a listener that says whether to go
   * on.
   */
  void follow(Term goal, Term strategy, BiPredicate<Term, String> listener) {
    onFailedStep = listener;
    stepDepth = 2;
    accomplish(goal, strategy);
    stepDepth = 0;
    isHalted = false;
  }

  /** Tells whether the model shows a way through some tasks to a win. */
  boolean canWinBy(List<Term> tasks) {
    return navigator.canWinBy(play.now(), objectivesOf(tasks));
  }

  /** Returns why the last task could not go on. */
  String obstacle() {
    return obstacle;
  }

  /** Plays a move that no task asked for. */
  void improvise(Term goal, Term move) {
    play.make(move, List.of(goal));
    describeState();
  }

  @Override
  public boolean perform(Term task, List<Term> pending) {
    if (!task.is("steer", 1)) {
      return false;
    }
    Objective objective = objectives.of(task.arg(0));
    boolean met = objective.holdsIn(play.now());
    for (boolean first = true; !met && !play.isOver(); first = false) {
      boolean onCourse = !first && navigator.isOnCourse(play.now());
      if (!onCourse && !navigator.setCourse(play.now(), objective, objectivesOf(pending))) {
        obstacle = navigator.obstacle();
        return false;
      }
      met = advance(objective);
    }
    return met || play.isWon();
  }

  /**
   * Plays the next move, and tells whether it met the objective. An experiment need only be run.
   */
  private boolean advance(Objective objective) {
    Forecast expected = navigator.nextMove(play.now());
    boolean attempted = objective.isProbe() && objective.isMetBy().test(expected);
    play.make(expected.move(), purpose);
    describeState();
    return objective.isProbe()
        ? attempted
        : objective.isMetBy().test(model.forecast(expected.before(), expected.move()))
            || objective.holdsIn(play.now());
  }

  private List<Objective> objectivesOf(List<Term> tasks) {
    return planner.preview(tasks).stream()
        .filter(primitive -> primitive.is("steer", 1))
        .map(primitive -> objectives.of(primitive.arg(0)))
        .filter(objective -> !objective.name().is("allow", 1))
        .toList();
  }

  @Override
  public boolean isFinished() {
    return play.isOver() || isHalted;
  }

  @Override
  public void begin(Term task) {
    purpose.add(task);
  }

  @Override
  public boolean end(Term task, boolean achieved) {
    boolean isStep = purpose.size() == stepDepth;
    purpose.remove(purpose.size() - 1);
    boolean failed = play.isOver() ? !play.isWon() : !achieved;
    if (isStep && failed) {
      String ending = "the game ended with a score of " + play.score();
      isHalted = !onFailedStep.test(task, play.isOver() ? ending : navigator.obstacle());
    }
    return !failed || isStep;
  }

  /** Tells the theories what holds now. */
  private void describeState() {
    Situation now = play.now();
    List<Term> holding = new ArrayList<>();
    for (Term fact : now.facts()) {
      if (!world.survey().classifies("constantPred", fact)) {
        holding.add(term("holds", term("true", world.kinds().lift(fact))));
      }
    }
    world.survey().members("goalConjunct").stream()
        .filter(conjunct -> world.judge().test(conjunct).test(now))
        .forEach(conjunct -> holding.add(term("holds", conjunct)));
    world.tell("holds", 1, holding.stream().distinct().toList());
  }
}
