package kindred.prolog.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Template;
import kindred.prolog.store.Entry;
import kindred.prolog.store.Reference;
import kindred.prolog.text.Modules;
import org.jspecify.annotations.Nullable;

/** The instructions of the control constructs. */
public final class ControlInstructions {
  private ControlInstructions() {}

  /** Returns an instruction that calls a goal of the user's. */
  public static Instruction calling(Cell goal, Instruction after) {
    return new Instruction() {
      @Override
      public Instruction execute(Machine machine) {
        return machine.solve(goal, Modules.USER, after);
      }
    };
  }

  static Instruction calling(Reference callee, Cell[] args, Instruction after) {
    return new Instruction() {
      @Override
      public Instruction execute(Machine machine) {
        return machine.call(machine.linker.link(callee), args, callee.module, after, machine.frame);
      }
    };
  }

  /** Returns an instruction that does something, and goes on with another in the same frame. */
  static Instruction then(Consumer<Machine> action, Instruction after) {
    Instruction step =
        new Instruction() {
          @Override
          public Instruction execute(Machine machine) {
            action.accept(machine);
            return after;
          }
        };
    step.position = after.position;
    return step;
  }

  /** Returns a continuation that first notes a clause as used. A loop gets only one such step. */
  static Instruction notingUse(Entry entry, Instruction after) {
    for (Instruction at = after; at instanceof NoteUse note; at = at.next) {
      if (note.entry == entry) {
        return after;
      }
    }
    return new NoteUse(entry, after);
  }

  private static final class NoteUse extends Instruction {
    private final Entry entry;

    NoteUse(Entry entry, Instruction after) {
      this.entry = entry;
      this.next = after;
      this.position = after.position;
    }

    @Override
    public Instruction execute(Machine machine) {
      entry.watched = false;
      machine.session.usedClauses.add(entry.clause.position);
      return next;
    }
  }

  /** Cuts the choices of a clause. */
  public static final class Cut extends Instruction {
    @Override
    public Instruction execute(Machine machine) {
      machine.cutTo(machine.frame.cutHeight);
      return next;
    }
  }

  /** Pushes a choice point for the other way on, and may mark the height below it in a slot. */
  public static final class Try extends Fork {
    /** The slot of a disjunction, which needs no mark. */
    public static final int UNMARKED = -1;

    private final int slot;
    private final boolean needsAllAnswers;

    /** Takes the slot, and whether the other way is for when a goal has no (more) answers. */
    public Try(int slot, boolean needsAllAnswers) {
      this.slot = slot;
      this.needsAllAnswers = needsAllAnswers;
    }

    @Override
    public Instruction execute(Machine machine) {
      Mark mark = null;
      if (slot != UNMARKED) {
        mark = new Mark(machine.choice().height);
        machine.frame.slots[slot] = mark;
      }
      machine.push(new Branch(this, mark, machine.frame));
      return next;
    }
  }

  private static final class Branch extends Choice {
    private final Try origin;
    private final @Nullable Mark mark;

    Branch(Try origin, @Nullable Mark mark, Frame frame) {
      super(frame);
      this.origin = origin;
      this.mark = mark;
    }

    @Override
    protected Instruction retry(Machine machine) {
      machine.pop();
      return mark != null && mark.succeeded ? Instruction.FAIL : origin.otherwise;
    }

    @Override
    public boolean needsAllAnswers() {
      return origin.needsAllAnswers && !(mark != null && mark.succeeded);
    }
  }

  /** Cuts back to a mark: past the construct's own choice point, or only as far as that. */
  public static final class CutTo extends Instruction {
    private final int slot;
    private final int kept;

    /** Takes the mark's slot. */
    public CutTo(int slot, boolean keepsOwn) {
      this.slot = slot;
      this.kept = keepsOwn ? 1 : 0;
    }

    @Override
    public Instruction execute(Machine machine) {
      machine.cutTo(((Mark) machine.frame.slots[slot]).height + kept);
      return next;
    }
  }

  /** Drops the else branch of {@code *->}, and keeps the choices of its condition. */
  public static final class SoftCut extends Instruction {
    private final int slot;

    /** Takes the mark's slot. */
    public SoftCut(int slot) {
      this.slot = slot;
    }

    @Override
    public Instruction execute(Machine machine) {
      Mark mark = (Mark) machine.frame.slots[slot];
      mark.succeeded = true;
      if (machine.choice() instanceof Branch branch && branch.mark == mark) {
        machine.pop();
      }
      return next;
    }
  }

  /** Copies an answer of {@code findall/3}. */
  public static final class Gather extends Instruction {
    private final int slot;
    private final Cell template;

    /** Takes the mark's slot, and the pattern to copy. */
    public Gather(int slot, Cell template) {
      this.slot = slot;
      this.template = template;
    }

    @Override
    public Instruction execute(Machine machine) {
      Cell[] slots = machine.frame.slots;
      Mark mark = (Mark) slots[slot];
      mark.answers = mark.answers.isEmpty() ? new ArrayList<>() : mark.answers;
      try {
        mark.answers.add(Template.of(machine.build(template, slots)));
      } catch (OutOfMemoryError e) {
        mark.answers = List.of();
        throw e;
      }
      return next;
    }
  }

  /** Unifies the answers of {@code findall/3} with its result. */
  public static final class Deliver extends Instruction {
    private final int slot;
    private final Cell result;

    /** Takes the mark's slot, and the pattern of the result. */
    public Deliver(int slot, Cell result) {
      this.slot = slot;
      this.result = result;
    }

    @Override
    public Instruction execute(Machine machine) {
      Cell[] slots = machine.frame.slots;
      Mark mark = (Mark) slots[slot];
      List<Template> answers = mark.answers;
      mark.answers = List.of();
      List<Cell> items = new ArrayList<>(answers.size());
      for (Template answer : answers) {
        items.add(answer.instantiate(machine));
      }
      return machine.match(result, machine.list(items), slots) ? next : FAIL;
    }
  }
}
