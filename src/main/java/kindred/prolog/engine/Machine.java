package kindred.prolog.engine;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.prolog.Errors;
import kindred.prolog.PrologException;
import kindred.prolog.builtins.Check;
import kindred.prolog.compiler.Compiler;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.store.ClauseList;
import kindred.prolog.store.Database;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.Entry;
import kindred.prolog.store.Linker;
import kindred.prolog.store.Reference;
import kindred.prolog.tabling.TableScheduler;
import kindred.prolog.text.Modules;

/** Runs one query: depth-first resolution over compiled clauses. For one thread. */
public final class Machine extends ChoiceStack {

  private static final int STEPS_BETWEEN_POLLS = 1 << 10;
  private static final Reference WAKE = Reference.of("$coroutines", "wake", 1);
  private static final Instruction ANSWER = new Stop();
  static final Instruction NO_ANSWER = new Stop();

  public final View view;
  public final Database database;
  public final Session session;
  public final TableScheduler evaluation;

  /** The frame of the instruction that is being executed. */
  public Frame frame = Frame.ROOT;

  public final Limits limits = new Limits();

  /** The variables of the query, whose names a predicate in Java sees. */
  public final Scope query;

  final Linker linker;
  private final boolean seesAll;

  private long inferences;

  /** Makes a machine that has no goal yet. */
  public Machine(View view) {
    super(view.database.session);
    this.view = view;
    this.database = view.database;
    this.session = database.session;
    this.evaluation = database.evaluation;
    this.query = new Scope(session::newName);
    this.linker = database.linker();
    this.seesAll = view.visible == null;
  }

  /** Looks for the first answer to a goal. An error that nothing catches is thrown. */
  public boolean start(Cell goal) {
    push(new Barrier());
    frame = Frame.ROOT;
    return run(ControlInstructions.calling(goal, ANSWER));
  }

  /** Looks for another answer. */
  public boolean resume() {
    return run(Instruction.FAIL);
  }

  /** Proves a goal once, in the midst of another, and keeps its bindings. */
  public boolean once(Cell goal) {
    Frame outer = frame;
    Cell waiting = woken;
    int height = choice.height;
    woken = null;
    try {
      boolean proved = start(goal);
      cutTo(height);
      return proved;
    } finally {
      frame = outer;
      woken = waiting;
    }
  }

  private boolean run(Instruction first) {
    Instruction at = first;
    while (!(at instanceof Stop) || woken != null) {
      try {
        at = steps(at);
      } catch (PrologException e) {
        at = unwind(e);
      } catch (InputException e) {
        at = unwind(Errors.input(e));
      } catch (StackOverflowError e) {
        at = unwind(Errors.of("resource_error", "depth"));
      } catch (OutOfMemoryError e) {
        frame = Frame.ROOT;
        at = unwind(Errors.outOfMemory());
      } catch (RuntimeException e) { // An interrupt or a halt, which no goal may catch.
        abandon();
        throw e;
      }
    }
    return at == ANSWER;
  }

  private Instruction steps(Instruction first) {
    Instruction at = first;
    try {
      for (int i = 0; i < STEPS_BETWEEN_POLLS; i++) {
        if (woken != null && at != Instruction.FAIL) {
          at = wake(woken, at);
        } else if (at instanceof Stop) {
          return at;
        }
        at = at.execute(this);
      }
      poll();
      return at;
    } catch (PrologException e) {
      throw located(e, at);
    }
  }

  private Instruction wake(Cell variables, Instruction next) {
    woken = null;
    return ControlInstructions.calling(WAKE, new Cell[] {variables}, next);
  }

  boolean hasWoken() {
    return woken != null;
  }

  /** Gives an error the place of the nearest clause of the user's that is running. */
  private PrologException located(PrologException error, Instruction failing) {
    Position position = failing.position;
    for (Frame at = frame; position == null && at != Frame.ROOT; at = at.parent) {
      position = at.continuation.position;
    }
    return error.at(position);
  }

  private void poll() {
    limits.check(this);
    session.streams.flushNowAndThen();
    tidyTrail();
  }

  /** Counts a further answer of a predicate in Java as a call, so that a limit can end a loop. */
  public void countRedo() {
    inferences++;
  }

  /** Returns how many predicates the session has called. */
  public long inferences() {
    session.inferences += inferences;
    inferences = 0;
    return session.inferences;
  }

  /** Goes back to the innermost {@code catch/3} that takes an error, or else throws it. */
  private Instruction unwind(PrologException error) {
    woken = null;
    while (!(choice instanceof Barrier)) {
      Choice top = choice;
      if (top instanceof Catch handler && handler.isActive()) {
        undo(top.trailTop);
        frame = top.frame;
        boolean caught = handler.catches(error, this);
        pop();
        if (caught) {
          return handler.recovery();
        }
      } else {
        pop();
        if (top.guarded) {
          top.discard(this, error);
        }
      }
    }
    undo(choice.trailTop);
    pop();
    throw error;
  }

  /** Ends the innermost query, running its cleanup handlers even if the thread is interrupted. */
  private void abandon() {
    boolean interrupted = Thread.interrupted();
    try {
      Choice barrier = choice;
      while (!(barrier instanceof Barrier)) {
        barrier = barrier.previous;
      }
      cutTo(Math.max(0, barrier.height - 1));
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Calls a predicate from a module. It goes on at an instruction of a frame if it succeeds. */
  public Instruction call(
      Procedure callee, Cell[] args, String module, Instruction next, Frame to) {
    inferences++;
    if (callee.metaArguments != 0) {
      boolean user = Cell.same(module, Modules.USER) || Cell.same(module, Modules.SYSTEM);
      if (!user || !(callee instanceof Builtin)) {
        callee.qualify(args, user ? Modules.USER : module);
      }
    }
    return callee instanceof DefinedPredicate definition && !definition.isTabled()
        ? resolve(definition, args, next, to)
        : callee.call(this, args, next, to);
  }

  /** Tries the clauses of a predicate in turn, even if it is tabled. */
  public Instruction resolve(DefinedPredicate callee, Cell[] args, Instruction next, Frame to) {
    callee.readers.note(evaluation.reader);
    ClauseList list = callee.candidates(args);
    Entry[] entries = list.entries();
    int end = list.end();
    int key = Entry.keyOf(args, callee.arity);
    for (int i = list.start(); i < end; i++) {
      if (entries[i].mayMatch(key, callee.time()) && sees(entries[i])) {
        return attempt(callee, entries, i, end, key, callee.time(), args, next, to);
      }
    }
    return Instruction.FAIL;
  }

  private boolean sees(Entry entry) {
    return seesAll || view.sees(entry.clause);
  }

  /** Returns the place of the next clause that may match a call, or else the end. */
  public int candidate(Entry[] entries, int from, int end, int key, long time, Cell[] args) {
    int i = from;
    while (i < end
        && !(entries[i].mayMatch(key, time) && entries[i].admits(args) && sees(entries[i]))) {
      i++;
    }
    return i;
  }

  /**
   * Tries clauses from a candidate on. A choice point is made only once a clause has passed its
   * head and opening tests, does not cut at once, and has another candidate after it.
   */
  Instruction attempt(
      DefinedPredicate callee,
      Entry[] entries,
      int first,
      int end,
      int key,
      long time,
      Cell[] args,
      Instruction next,
      Frame to) {
    int mark = trailTop;
    long born = serial;
    int height = choice.height;
    int at = first;
    while (true) {
      Entry entry = entries[at];
      Code code = entry.code != null ? entry.code : compile(callee, entry);
      Cell[] slots = code.frameSize <= args.length ? args : Arrays.copyOf(args, code.frameSize);
      at = candidate(entries, at + 1, end, key, time, args);
      boolean more = at < end;
      if (more) {
        boundary = born;
      }
      Instruction body = code.enter(this, slots);
      if (body == Instruction.FAIL) {
        if (!more) {
          return body;
        }
        undo(mark);
        boundary = choice.serial;
        continue;
      }
      if (body instanceof ControlInstructions.Cut && woken == null) {
        boundary = choice.serial;
        body = body.next;
      } else if (more) {
        push(new RemainingClauses(callee, entries, at, end, key, time, args, next, to), mark, born);
      }
      Instruction after = entry.watched ? ControlInstructions.notingUse(entry, next) : next;
      if (body == Instruction.PROCEED) {
        frame = to;
        return after;
      }
      frame = new Frame(slots, after, to, height);
      return body;
    }
  }

  private static Code compile(DefinedPredicate callee, Entry entry) {
    Code code = entry.clause.code();
    entry.code = code;
    callee.frameSize = Math.max(callee.frameSize, Math.min(code.frameSize, callee.arity + 24));
    return code;
  }

  /** Calls a goal that is a term. Its cuts are its own. */
  public Instruction solve(Cell goal, String module, Instruction next) {
    return solve(goal, Cell.NONE, 0, module, next);
  }

  /** Calls a closure with the arguments that an array has from some place on. */
  public Instruction solve(Cell closure, Cell[] extra, int from, String context, Instruction next) {
    Cell goal = closure.deref();
    String module = context;
    for (; goal.is(":", 2) && goal.arg(0) instanceof Symbol name; goal = goal.arg(1)) {
      module = name.name;
    }
    Cell[] given = Check.callable(goal).args();
    int arity = given.length + extra.length - from;
    Procedure callee =
        Compiler.isControl(goal.name(), arity)
            ? null
            : linker.link(Reference.of(module, goal.name(), arity));
    Cell[] args = Arrays.copyOf(given, callee == null ? arity : callee.frameSize);
    System.arraycopy(extra, from, args, given.length, extra.length - from);
    return callee == null
        ? Compiler.goal(new Compound(goal.name(), args), module, next, this)
        : call(callee, args, module, next, frame);
  }

  /**
   * Succeeds for each of some items that passes a test, which may bind variables.
   *
   * @param eager whether to look for another item at once, so that the last leaves no choice point
   */
  public <T> Instruction choose(
      Iterator<T> items, boolean eager, Predicate<T> test, Instruction next) {
    Items<T> remaining = new Items<>(items, eager, test, next, frame);
    push(remaining);
    return remaining.tryNext(this);
  }

  /** Unifies a term with each of some values in turn. */
  public Instruction choose(Cell term, List<? extends Cell> values, Instruction next) {
    return choose(values.iterator(), true, value -> unify(term, value), next);
  }

  /** Removes the choice points above a height, but none of an outer query or of a table. */
  public void cutWithinQuery(long height) {
    while (choice.height > height
        && !(choice instanceof Barrier)
        && !evaluation.isGenerator(choice)) {
      cutTo(choice.height - 1);
    }
  }

  @Override
  void discard(Choice cut) {
    cut.discard(this, null);
  }

  Instruction backtrack() {
    Choice top = choice;
    undo(top.trailTop);
    frame = top.frame;
    return top.retry(this);
  }

  /** The end of a run. */
  private static final class Stop extends Instruction {
    @Override
    public Instruction execute(Machine machine) {
      return this;
    }
  }
}
