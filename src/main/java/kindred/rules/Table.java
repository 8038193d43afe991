package kindred.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answers to one call, up to the names of its variables. */
final class Table {
  /** A goal that waits for answers, with the rest of its clause. */
  static final class Consumer {
    final Table owner;
    final Value goal;
    final Value[] frame;
    final Step next;
    int consumed;

    Consumer(Table owner, Value goal, Value[] frame, Step next) {
      this.owner = owner;
      this.goal = goal;
      this.frame = frame;
      this.next = next;
    }
  }

  /** A frozen call, as the key of its table. */
  record Variant(Value call) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Variant that && Value.same(call, that.call);
    }

    @Override
    public int hashCode() {
      return call.hash;
    }
  }

  final Procedure procedure;
  final Variant variant;
  final Relation answers = new Relation();

  /** The table whose completion completes this one too. */
  final Table leader;

  List<Consumer> consumers = List.of();
  boolean started;
  boolean complete;
  boolean queued;

  /** Whether one of its clauses waits for the answers of an incomplete table. */
  boolean waiting;

  /** Makes a table that follows a leader or, without one, leads. */
  Table(Procedure procedure, Variant variant, @Nullable Table leader) {
    this.procedure = procedure;
    this.variant = variant;
    this.leader = leader == null ? this : leader;
  }

  void addConsumer(Consumer consumer) {
    if (consumers.isEmpty()) {
      consumers = new ArrayList<>(2);
    }
    consumers.add(consumer);
  }
}
