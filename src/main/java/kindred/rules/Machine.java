package kindred.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import kindred.rules.Procedure.Clause;
import kindred.rules.Procedure.Facts;
import kindred.rules.Table.Consumer;
import kindred.rules.Table.Variant;
import kindred.rules.Value.Compound;
import org.jspecify.annotations.Nullable;

/**
 * Tabled resolution, after the SLG resolution of Chen and Warren.
 *
 * <p>A call from outside a predicate's recursive component <em>leads</em>: it is evaluated to
 * completion before its caller goes on. A recursive call to an incomplete table is suspended as a
 * copy of its frame, and is later given each answer exactly once. Recursion that grows deep is put
 * on the agenda instead of the Java stack.
 */
final class Machine {
  /** The most that one query may store, in units of about 70 bytes. */
  private static final long MOST_STORED = 12_000_000;

  private static final int COST_OF_TABLE = 6;
  private static final int TICKS_PER_STORED = 8;
  private static final int DEEPEST_NESTING = 64;
  private static final int TICKS_BETWEEN_CHECKS = 1 << 12;

  final Bindings bindings = new Bindings();
  final StratifiedProgram program;

  private final @Nullable Relation[] inputs;
  private final List<@Nullable Map<Variant, Table>> tables;
  private final List<Table> incomplete = new ArrayList<>();
  private final List<Table> agenda = new ArrayList<>();

  /** The table that the running clause answers; null in a query, condition or aggregate. */
  private @Nullable Table open;

  private List<Value> solutions = List.of();
  private int nesting;
  private long ticks;
  private long nextCheck;
  private long lastTick = Long.MAX_VALUE;
  private long stored;
  private long storedBeforeQuery;
  private long storedAtLastSweep;

  Machine(StratifiedProgram program) {
    this.program = program;
    inputs = new Relation[program.size()];
    tables = new ArrayList<>(Collections.nCopies(program.size(), null));
  }

  /** Returns the facts of an input predicate. */
  Relation facts(Procedure input) {
    Relation facts = inputs[input.id];
    if (facts == null) {
      facts = new Relation();
      inputs[input.id] = facts;
    }
    return facts;
  }

  /** Sets the facts of an input predicate, and drops the tables that depend on it. */
  void setFacts(Procedure input, Relation facts) {
    inputs[input.id] = facts;
    for (Procedure dependent : input.dependents) {
      tables.set(dependent.id, null);
    }
  }

  /** Prepares for a query: clears away one that failed, and old tables if they may be many. */
  void reset() {
    bindings.undo(0);
    close(0, false);
    agenda.clear();
    open = null;
    solutions = List.of();
    nesting = 0;
    storedBeforeQuery = stored + bindings.copied();
    if (storedBeforeQuery - storedAtLastSweep > MOST_STORED / 2) {
      Collections.fill(tables, null);
      storedAtLastSweep = storedBeforeQuery;
    }
  }

  /** Counts a unit of work, and now and then gives way to an interrupt. */
  void tick() {
    if (++ticks > nextCheck) {
      nextCheck = ticks + TICKS_BETWEEN_CHECKS;
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("interrupted");
      }
      if (ticks > lastTick) {
        throw new EvaluationException("the rules take too many steps: stopped in " + culprit());
      }
    }
  }

  void limitSteps(long steps) {
    lastTick = ticks + Math.min(steps, Long.MAX_VALUE - ticks);
  }

  private String culprit() {
    return open == null ? "this goal" : open.procedure.indicator.toString();
  }

  /** Counts memory against the query's limit. */
  void store(long cost) {
    stored += cost;
    ticks += TICKS_PER_STORED * cost;
    if (stored + bindings.copied() - storedBeforeQuery > MOST_STORED) {

      throw new EvaluationException(
          "the rules seem to derive without end: stopped in %s after millions of answers and calls"
              .formatted(culprit()),
          open == null ? null : open.procedure.indicator);
    }
  }

  /** Runs a goal that needs complete answers, such as a condition, and tells if it was stopped. */
  boolean test(Step goal, Value[] frame) {
    Table outer = open;
    open = null;
    boolean stopped = goal.run(frame, this);
    open = outer;
    return stopped;
  }

  /** Returns the frozen values that a goal passes to {@link #collect}, and binds nothing. */
  List<Value> findAll(Step goal, Value[] frame) {
    List<Value> outer = solutions;
    List<Value> found = new ArrayList<>();
    int mark = bindings.mark();
    solutions = found;
    test(goal, frame);
    solutions = outer;
    bindings.undo(mark);
    return found;
  }

  /** Adds a solution, built at some cost, to the innermost {@link #findAll}, and asks for more. */
  boolean collect(Value solution, int cost) {
    store(cost);
    solutions.add(bindings.freeze(solution));
    return false;
  }

  /** Adds an answer, built at some cost, to the open table. Tells whether it can have no other. */
  boolean answer(Value answer, int cost) {
    Table table = Objects.requireNonNull(open);
    if (table.answers.add(bindings.freeze(answer))) {
      store(cost);
      table.complete = table.variant.call().isGround();
      if (!table.consumers.isEmpty()) {
        schedule(table);
      }
    }
    return table.complete;
  }

  /** Runs a step for each answer to a goal, of whose frame the first slots are filled. */
  boolean call(Procedure callee, Value goal, Value[] frame, int filled, Step next) {
    if (callee.extensional) {
      Relation facts = callee.input ? facts(callee) : ((Facts) callee.clauses.get(0)).rows();
      return facts.lookUp(goal, frame, filled, next, this);
    }
    Table caller = open;
    Table leader =
        caller != null && caller.procedure.component == callee.component ? caller.leader : null;
    Table table = table(callee, goal, frame, leader);
    if (table.complete || caller == null) {
      return table.answers.scan(goal, frame, next, this);
    }
    store(COST_OF_TABLE / 2 + frame.length / 16);
    table.addConsumer(new Consumer(caller, goal, snapshot(frame, filled), next));
    caller.waiting = true;
    schedule(table);
    return false;
  }

  /** Returns the table of a call: complete, or else one that follows the given leader. */
  private Table table(Procedure callee, Value call, Value[] frame, @Nullable Table leader) {
    Value goal = Bindings.instantiate(call, frame);
    Variant variant = new Variant(bindings.freeze(goal));
    Table known = tablesOf(callee).get(variant);
    if (known != null && (known.complete || known.leader == leader)) {
      return known;
    }
    if (known != null && known.leader == known) {
      throw new EvaluationException(
          callee.indicator + " depends on itself through a negation, condition or aggregate");
    }
    store(COST_OF_TABLE + Bindings.cost(call));
    Table table = new Table(callee, variant, leader);
    tablesOf(callee).put(variant, table);
    incomplete.add(table);
    if (leader == null) {
      lead(table, goal);
    } else if (nesting < DEEPEST_NESTING) {
      resolve(table, goal);
    }
    return table;
  }

  private Map<Variant, Table> tablesOf(Procedure procedure) {
    Map<Variant, Table> known = tables.get(procedure.id);
    if (known == null) {
      known = new HashMap<>();
      tables.set(procedure.id, known);
    }
    return known;
  }

  /** Evaluates a table, and those that it waits for, until nothing new can be derived. */
  private void lead(Table leader, Value goal) {
    int firstTable = incomplete.size() - 1;
    int firstTask = agenda.size();
    resolve(leader, goal);
    while (agenda.size() > firstTask && !leader.complete) {
      Table table = agenda.remove(agenda.size() - 1);
      table.queued = false;
      if (!table.started) {
        resolve(table, Bindings.thaw(table.variant.call()));
      }
      for (int i = 0; i < table.consumers.size(); i++) {
        resume(table.consumers.get(i), table.answers);
      }
    }
    boolean exhausted = agenda.size() == firstTask;
    if (!exhausted) {
      agenda.subList(firstTask, agenda.size()).clear();
    }
    close(firstTable, exhausted);
  }

  /** Tries every clause of a table's procedure. */
  private void resolve(Table table, Value goal) {
    Table outer = open;
    int mark = bindings.mark();
    open = table;
    table.started = true;
    nesting++;
    List<Clause> clauses = table.procedure.clauses;
    for (int i = 0; i < clauses.size() && !table.complete; i++) {
      clauses.get(i).resolve(goal, this);
      bindings.undo(mark);
    }
    if (table.procedure.input && !table.complete) {
      new Facts(facts(table.procedure)).resolve(goal, this);
      bindings.undo(mark);
    }
    table.complete |= !table.waiting;
    nesting--;
    open = outer;
  }

  /** Gives a consumer the answers that it has not had. */
  private void resume(Consumer consumer, Relation answers) {
    Table outer = open;
    int mark = bindings.mark();
    open = consumer.owner;
    while (consumer.consumed < answers.end() && !consumer.owner.complete) {
      answers.offer(consumer.consumed++, consumer.goal, consumer.frame, consumer.next, this);
    }
    bindings.undo(mark);
    open = outer;
  }

  private void schedule(Table table) {
    if (!table.queued) {
      table.queued = true;
      agenda.add(table);
    }
  }

  /** Ends work on the latest tables, which are complete if exhausted and otherwise forgotten. */
  private void close(int firstTable, boolean exhausted) {
    while (incomplete.size() > firstTable) {
      Table table = incomplete.remove(incomplete.size() - 1);
      table.consumers = List.of();
      table.complete |= exhausted;
      if (!table.complete) {
        tablesOf(table.procedure).remove(table.variant, table);
      }
    }
  }

  /** Copies the filled slots of a frame, so that backtracking leaves them alone. */
  private Value[] snapshot(Value[] frame, int filled) {
    Value[] kept = new Value[filled];
    Arrays.setAll(kept, i -> frame[i] == null ? Values.NIL : frame[i].deref());
    Value copy = Bindings.thaw(bindings.freeze(new Compound("frame", kept)));
    return Arrays.copyOf(Values.args(copy), frame.length);
  }
}
