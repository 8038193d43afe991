package kindred.rules;

import kindred.rules.Value.Compound;
import kindred.rules.Value.Slot;

/**
 * The parts of a goal that are known when it is called, and by which facts can be indexed.
 *
 * @param ground a bit for each ground argument
 * @param nested the first argument that is a compound with variables, or -1
 * @param nestedGround a bit for each ground argument of that compound
 */
record Mode(long ground, int nested, long nestedGround) {
  private static final Value[] NO_FRAME = {};

  /** Returns the mode of a goal, of whose frame the first {@code filled} slots hold values. */
  static Mode of(Compound goal, Value[] frame, int filled) {
    long ground = groundArguments(goal, frame, filled);
    for (int i = 0; i < goal.args.length; i++) {
      if (peek(goal.args[i], frame, filled) instanceof Compound inner && !inner.isGround()) {
        return new Mode(ground, i, groundArguments(inner, frame, filled));
      }
    }
    return new Mode(ground, -1, 0);
  }

  private static long groundArguments(Compound goal, Value[] frame, int filled) {
    long ground = 0;
    for (int i = 0; i < Math.min(goal.args.length, Long.SIZE); i++) {
      ground |= peek(goal.args[i], frame, filled).isGround() ? 1L << i : 0;
    }
    return ground;
  }

  private static Value peek(Value value, Value[] frame, int filled) {
    return (value instanceof Slot slot && slot.index < filled ? frame[slot.index] : value).deref();
  }

  boolean knowsNothing() {
    return ground == 0 && nested < 0;
  }

  boolean isSameAs(Mode other) {
    return ground == other.ground && nested == other.nested && nestedGround == other.nestedGround;
  }

  /** Hashes the parts of a fact that this mode knows. */
  int key(Compound fact) {
    return key(fact, NO_FRAME, 0);
  }

  /** Hashes the known parts of a goal, to the key of every fact that matches it. */
  int key(Compound goal, Value[] frame, int filled) {
    int key = hash(0, ground, goal, frame, filled);
    if (nested >= 0 && peek(goal.args[nested], frame, filled) instanceof Compound inner) {
      return hash(Value.mix(key, inner.name.hashCode()), nestedGround, inner, frame, filled);
    }
    return key;
  }

  private static int hash(int seed, long arguments, Compound goal, Value[] frame, int filled) {
    int hash = seed;
    for (long rest = arguments; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      hash = i < goal.args.length ? Value.mix(hash, peek(goal.args[i], frame, filled).hash) : hash;
    }
    return hash;
  }
}
