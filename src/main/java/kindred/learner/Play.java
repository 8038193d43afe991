package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import kindred.learner.Trial.Setback;
import kindred.learner.Trial.Turn;
import kindred.term.Int;
import kindred.term.Term;

/** A trial in progress. Every real move goes through here, and is learned from. */
final class Play {
  /** The most moves in one trial, for games that need never end. */
  static final int MAX_MOVES = 500;

  private final World world;
  private final Model model;
  private final Environment environment;
  private final Journal journal;
  private final int number;
  private final Situation start;
  private final List<Step> steps = new ArrayList<>();
  private final List<Turn> turns = new ArrayList<>();
  private final List<Setback> setbacks = new ArrayList<>();
  private Situation now;
  private int surprises;

  Play(World world, Model model, Environment environment, Journal journal, int number) {
    this.journal = journal;
    this.world = world;
    this.model = model;
    this.environment = environment;
    this.number = number;
    start = world.judge().witness(environment.reset());
    now = start;
  }

  Situation now() {
    return now;
  }

  List<Step> steps() {
    return steps;
  }

  /** Returns how many moves have turned out otherwise than the model said. */
  int surprises() {
    return surprises;
  }

  boolean isOver() {
    return steps.size() >= MAX_MOVES || world.judge().isOver(now);
  }

  boolean isWon() {
    return score() >= Trial.WIN;
  }

  int score() {
    return world.judge().isTerminal(now) ? world.judge().score(now) : 0;
  }

  void make(Term move, List<Term> purpose) {
    journal.note("  move " + (steps.size() + 1) + ":", move);
    Situation after = world.judge().witness(environment.play(move));
    world.knowledge().setOccasion(term("observedIn", Int.of(number), Int.of(steps.size() + 1L)));
    surprises += model.foresees(now, move, after) ? 0 : 1;
    steps.add(model.learnFrom(now, move, after));
    turns.add(new Turn(move, List.copyOf(purpose), after.facts()));
    now = after;
  }

  void suffer(Term task, String reason) {
    journal.note("gives up, as " + reason + ", on", task);
    setbacks.add(new Setback(task, steps.size(), reason));
  }

  Trial toTrial() {
    return new Trial(score(), start.facts(), List.copyOf(turns), List.copyOf(setbacks));
  }
}
