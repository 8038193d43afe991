package kindred.learner.explore;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.model.Referee;
import kindred.learner.model.TransitionModel;
import kindred.planning.search.Model;
import org.jspecify.annotations.Nullable;

/** Moves that are imagined in the learned model, for the planner. For one thread. */
public final class Imagination {
  private static final int REDUCTIONS_A_MOVE = 8;

  /** A move whose clauses read more rows than this counts as several. */
  private static final int ROWS_A_MOVE = 150;

  private final TransitionModel model;
  private final Referee referee;
  private @Nullable Transition last;
  private @Nullable FactIndex indexed;
  private final BooleanSupplier isStopped;
  private final WorkAllowance allowance;
  private long moves;
  private long reductions;

  /** Imagines moves in a model, and has a referee judge the states. */
  public Imagination(TransitionModel model, Referee referee, BooleanSupplier isStopped) {
    this.isStopped = isStopped;
    this.model = model;
    this.referee = referee;
    allowance = new WorkAllowance(model::meet);
  }

  /** Returns what a move is expected to do. The moves of one state share their work. */
  public Transition of(State state, int move) {
    long read = model.table().rowsRead();
    last = model.next(index(state), move);
    moves += Math.max(1, (model.table().rowsRead() - read) / ROWS_A_MOVE);
    return last;
  }

  /** Returns the facts of a state as relations, which are kept until another state is asked for. */
  public FactIndex index(State state) {
    if (indexed == null || !indexed.state().equals(state)) {
      indexed = new FactIndex(model.table(), state);
    }
    return indexed;
  }

  /** Returns a transition that is known, reusing the one that was imagined last. */
  Transition of(State state, int move, State next) {
    boolean isLast = last != null && last.move() == move && last.after().state().equals(next);
    return last != null && isLast ? last : of(state, move);
  }

  /** Returns the states that some moves lead to, or nothing if one of them cannot be played. */
  public Optional<List<State>> follow(State start, IntList plan) {
    List<State> states = new ArrayList<>(List.of(start));
    for (int move : plan.toIntArray()) {
      State state = states.get(states.size() - 1);
      if (!isPlayable(state, move)) {
        return Optional.empty();
      }
      states.add(of(state, move).after().state());
    }
    return Optional.of(states);
  }

  /** Tells whether a move can be played in a state. */
  public boolean isPlayable(State state, int move) {
    return !referee.isTerminal(state) && referee.isLegal(index(state), move);
  }

  /**
   * Returns the model as a search sees it.
   *
   * @param isTaken which transitions the search may take
   * @param timeless whether a state that is reached sooner stands for the same state later
   */
  public Model<State> space(
      Predicate<Transition> isTaken, ToIntFunction<Transition> cost, boolean timeless) {
    return new Model<>() {
      @Override
      public int[] moves(State state) {
        return referee.isTerminal(state) ? new int[0] : referee.legalMoves(state);
      }

      @Override
      public @Nullable State next(State state, int move) {
        Transition transition = of(state, move);
        return isTaken.test(transition) ? transition.after().state() : null;
      }

      @Override
      public int cost(State from, int move, State to) {
        return cost.applyAsInt(of(from, move, to));
      }

      @Override
      public long key(State state) {
        return timeless ? model.timelessKey(state) : state.key();
      }
    };
  }

  /** Returns the work done so far, in imagined moves. */
  public long work() {
    return moves + referee.work() + reductions / REDUCTIONS_A_MOVE;
  }

  /** Counts some reductions of tasks as work. */
  public void consider(long count) {
    reductions += count;
  }

  /** Hears whether a move that was played was a surprise. */
  public void review(boolean wasSurprise) {
    allowance.review(wasSurprise);
  }

  /** Tells whether the model is still wrong after all the work that is allowed. */
  public boolean isSpent() {
    return allowance.isSpent(model.table().rowsRead());
  }

  /** Tells whether the learner has been told to stop. */
  public boolean isStopped() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    return isStopped.getAsBoolean();
  }

  /** Returns what tells a search to stop once it has done some work from now. */
  public BooleanSupplier after(long budget) {
    long limit = work() + allowance.grant(budget, work());
    return () -> isStopped() || work() > limit;
  }

  /** Returns the model. */
  public TransitionModel model() {
    return model;
  }

  /** Returns the referee. */
  public Referee referee() {
    return referee;
  }
}
