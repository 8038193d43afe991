package kindred.learner;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kindred.datalog.State;
import kindred.learner.explore.Agenda;
import kindred.learner.explore.Diagnosis;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.MovePlanner;
import kindred.learner.explore.Plan;
import kindred.learner.model.Limit;
import kindred.learner.model.TransitionModel;
import kindred.learner.outline.Outline;
import kindred.learner.strategy.TaskPlanner;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Plays a learner's trials (Hinrichs and Forbus 2011, Figure 8): it has the agenda choose a plan,
 * and plays that until a lesson calls for another.
 */
final class TrialLoop {
  /** A world with no clock is given up after so many experiments in a row that teach nothing. */
  private static final int PATIENCE = 500;

  /** What was transferred is believed without evidence for so many trials that are not won. */
  private static final int TRIALS_ON_TRUST = 3;

  /** How trials are played and watched. The generator gives each its seed. */
  record Conditions(int maxMoves, Random random, Journal journal, Supervisor progress) {}

  private final World world;
  private final Imagination imagination;
  private final TransitionModel model;
  private final MovePlanner planner;
  private final StrategyLearner strategy;
  private final TransferredBeliefs transferred;
  private final Conditions conditions;
  private final Journal journal;
  private final Supervisor progress;
  private final Agenda agenda;
  private final Circumstances circumstances;
  private final Diagnosis diagnosis;
  private final List<Trial> trials = new ArrayList<>();
  private @Nullable Outline outline;
  private State start = State.of();

  TrialLoop(
      World world,
      Imagination imagination,
      MovePlanner planner,
      StrategyLearner strategy,
      TransferredBeliefs transferred,
      Conditions conditions) {
    this.world = world;
    this.imagination = imagination;
    this.planner = planner;
    this.strategy = strategy;
    this.transferred = transferred;
    this.conditions = conditions;
    model = imagination.model();
    journal = conditions.journal();
    progress = conditions.progress();
    agenda =
        new Agenda(imagination, planner, new TaskPlanner(imagination, planner, strategy.methods()));
    circumstances = new Circumstances(world, model, planner, strategy.methods());
    diagnosis = new Diagnosis(imagination, planner);
  }

  /**
   * Plays one trial, and tells whether the strategy alone won it again.
   *
   * @param isCurious whether actions with no known effect are sought out before a win is
   */
  boolean play(boolean isCurious) {
    Episode episode = begin();
    boolean followsStrategy = hasWon();
    while (!episode.isOver()
        && episode.length() < conditions.maxMoves()
        && !progress.isStopped()
        && isPatient(episode)) {
      boolean isLesson = episode.examine();
      Optional<Term> precedent = episode.precedent(transferred.advisor());
      if (isLesson || precedent.isPresent()) {
        agenda.reopen();
      }
      Optional<Plan> plan =
          agenda.next(episode.state(), circumstances.of(episode, precedent, isCurious, hasWon()));
      if (plan.isEmpty()) {
        break;
      }
      followsStrategy &= plan.get().followsStrategy();
      execute(plan.get(), episode);
    }
    Trial.Ending ifUnfinished =
        episode.length() < conditions.maxMoves() ? Trial.Ending.ABANDONED : Trial.Ending.MOVE_LIMIT;
    end(episode, progress.isStopped() ? Trial.Ending.STOPPED : ifUnfinished, !followsStrategy);
    return followsStrategy && episode.isWon();
  }

  /** Plays a trial by some moves, as far as they are legal. */
  void replay(List<Term> moves) {
    Episode episode = begin();
    moves.stream()
        .takeWhile(episode::isLegal)
        .forEachOrdered(
            move -> {
              episode.examine();
              episode.play(new Plan.Step(model.table().id(move), List.of(), Optional.empty()));
            });
    end(episode, Trial.Ending.ABANDONED, true);
  }

  private boolean isPatient(Episode episode) {
    boolean isPatient = episode.movesSinceLesson() < PATIENCE || circumstances.isTimed(episode);
    if (!isPatient) {
      model.meet(Limit.PATIENCE);
    }
    return isPatient && (hasWon() || !imagination.isSpent());
  }

  private Episode begin() {
    journal.note("begins trial", Int.of(trials.size() + 1L));
    Episode episode =
        new Episode(
            world,
            imagination,
            journal,
            outline,
            trials.size() + 1,
            conditions.random().nextLong());
    outline = episode.outline();
    start = episode.start();
    model
        .program()
        .restate(
            new Indicator("conjunct", 1),
            imagination.referee().goal().stream()
                .map(conjunct -> term("conjunct", Grounding.grounded(conjunct)))
                .toList());
    reviewAnalogy(episode);
    planner.beginTrial();
    agenda.reopen();
    return episode;
  }

  /** Tells whether what has been seen of the world brought other beliefs from the sources. */
  private boolean reviewAnalogy(Episode episode) {
    if (hasWon()) {
      return false;
    }
    episode.precedent(transferred.advisor());
    return episode.grownOutline().filter(transferred::review).isPresent();
  }

  /** Plays a plan until a lesson calls for a new one. A plan that still wins safely is kept to. */
  private void execute(Plan plan, Episode episode) {
    journal.note(
        "after move " + episode.length() + ", pursues", term("for", plan.goal(), plan.task()));
    boolean isLast = progress.isStopped();
    IntList moves = plan.moves();
    for (int i = 0;
        i < moves.size()
            && episode.length() < conditions.maxMoves()
            && (isLast || !progress.isStopped());
        i++) {
      if (!episode.isLegal(model.table().term(moves.getInt(i)))) {
        agenda.postpone(plan.goal(), plan.task());
        return;
      }
      boolean isLesson = episode.play(plan.steps().get(i));
      strategy.played(plan, plan.steps().get(i));
      imagination.review(episode.wasSurprised());
      progress.played(trials.size() + 1, episode.length(), episode.score());
      if (isLesson) {
        transferred.review();
      }
      isLesson |= reviewAnalogy(episode);
      if ((episode.canAffordToExamine() && episode.examine()) || isLesson) {
        agenda.reopen();
        if (!planner.risks().winsSafely(episode.state(), moves.subList(i + 1, moves.size()))) {
          return;
        }
      }
    }
    agenda.completed(plan);
  }

  private void end(Episode episode, Trial.Ending ifUnfinished, boolean isNew) {
    List<Term> reasons =
        episode.isWon() ? List.of() : diagnosis.of(episode.state(), episode.observations());
    Trial trial = episode.toTrial(ifUnfinished, reasons);
    trials.add(trial);
    journal.note("ends trial " + trials.size() + " with the score", Int.of(trial.score()));
    if (!reasons.isEmpty()) {
      journal.note("because", term("reasons", reasons));
    }
    if (!hasWon() && (trial.surprises() == 0 || trials.size() >= TRIALS_ON_TRUST)) {
      transferred.withdrawUnconfirmed();
    }
    strategy.ended(trial, episode.observations(), isNew);
  }

  boolean hasWon() {
    return trials.stream().anyMatch(Trial::isWin);
  }

  /** Returns the trials played so far. */
  List<Trial> trials() {
    return List.copyOf(trials);
  }

  /** Returns the state in which the latest trial started. */
  State start() {
    return start;
  }

  /** Returns the facts of the world's outline, of which there are none before the first trial. */
  List<Term> outline() {
    return outline == null ? List.of() : outline.facts();
  }
}
