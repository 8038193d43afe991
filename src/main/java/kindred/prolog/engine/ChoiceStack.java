package kindred.prolog.engine;

import kindred.prolog.heap.Heap;

/** The choice points of one query, over the heap whose bindings they take back. */
public abstract sealed class ChoiceStack extends Heap permits Machine {
  Choice choice = new Barrier();
  private int crowdedTrail = 1 << 16;

  ChoiceStack(Session session) {
    super(session.sharing);
  }

  /** Tells a guarded choice point that it has been cut. */
  abstract void discard(Choice cut);

  /** Tells whether another answer is possible. */
  public boolean hasChoices() {
    return !(choice instanceof Barrier);
  }

  /** Returns the newest choice point. */
  public Choice choice() {
    return choice;
  }

  /** Pushes a choice point for the present bindings. */
  public void push(Choice pushed) {
    push(pushed, trailTop, serial);
  }

  void push(Choice pushed, int mark, long born) {
    pushed.previous = choice;
    pushed.height = choice.height + 1;
    pushed.trailTop = mark;
    pushed.serial = born;
    choice = pushed;
    boundary = born;
  }

  /** Has the newest choice point restore the variables that were made since it was pushed, too. */
  public void trailAll() {
    choice.serial = serial;
    boundary = serial;
  }

  /** Removes the newest choice point, without notice to it. */
  public void pop() {
    choice = choice.previous;
    boundary = choice.serial;
  }

  /** Takes back the bindings since a choice point was pushed. */
  public void undoTo(Choice since) {
    undo(since.trailTop);
  }

  /** Removes the choice points above a height. */
  public void cutTo(int height) {
    while (choice.height > height) {
      Choice top = choice;
      pop();
      if (top.guarded) {
        discard(top);
      }
    }
  }

  /** Drops the entries that only choice points since cut had need of, once the trail is crowded. */
  void tidyTrail() {
    if (trailTop <= crowdedTrail) {
      return;
    }
    Choice[] stack = new Choice[choice.height + 1];
    for (Choice at = choice; at.height > 0; at = at.previous) {
      stack[at.height] = at;
    }
    int end = 0;
    for (int i = 1; i < stack.length; i++) {
      int from = stack[i].trailTop;
      int to = i + 1 < stack.length ? stack[i + 1].trailTop : trailTop;
      stack[i].trailTop = end;
      end = compactTrail(from, to, end, stack[i].serial);
    }
    trailTop = end;
    crowdedTrail = Math.max(crowdedTrail, 2 * (end + stack.length));
  }
}
