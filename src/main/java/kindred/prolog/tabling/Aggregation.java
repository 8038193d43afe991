package kindred.prolog.tabling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.prolog.Errors;
import kindred.prolog.arithmetic.Arithmetic;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Symbol;
import kindred.prolog.heap.Template;
import kindred.term.Atom;
import kindred.term.Term;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * The modes of one table. Answers that agree in the indexed arguments are merged into one, by
 * {@code min}, {@code max}, {@code first}, {@code last}, {@code sum}, {@code lattice(Join/3)} or
 * {@code po(Better/2)}.
 */
public final class Aggregation {
  private static final Set<String> PLAIN = Set.of("min", "max", "first", "-", "last", "sum");

  /** The mode of each of the call's variables, or null if it is indexed. */
  private final @Nullable Term[] modes;

  private final Map<Template, Integer> places = new HashMap<>();

  /**
   * Finds the variables of a call that {@link #free} made, and puts the caller's own arguments in
   * their place among the wanted values.
   */
  Aggregation(Term head, Cell[] call, List<Cell> aggregated, Cell[] wanted) {
    modes = new Term[wanted.length];
    List<Cell> variables = List.of(wanted);
    Iterator<Cell> originals = aggregated.iterator();
    for (int i = 0; i < call.length; i++) {
      if (!isIndexed(head.arg(i))) {
        int place = variables.indexOf(call[i]);
        modes[place] = head.arg(i);
        wanted[place] = originals.next();
      }
    }
  }

  /** Returns a head such as {@code cost(_, min)}, or throws if one of its modes is unknown. */
  public static Term checked(Term head) {
    for (Term mode : head.args()) {
      boolean plain = mode instanceof Atom && PLAIN.contains(mode.name());
      if (!plain && !isIndexed(mode) && !mode.is("lattice", 1) && !mode.is("po", 1)) {
        throw Errors.domain("tabled_mode", mode);
      }
    }
    return head;
  }

  private static boolean isIndexed(Term mode) {
    return mode instanceof Var || mode.is("index", 0) || mode.is("+", 0);
  }

  /** Replaces a call's aggregated arguments with new variables, and returns what they were. */
  static List<Cell> free(Term head, Cell[] call, Machine machine) {
    List<Cell> originals = new ArrayList<>();
    for (int i = 0; i < call.length; i++) {
      if (!isIndexed(head.arg(i))) {
        originals.add(call[i]);
        call[i] = machine.newVariable();
      }
    }
    return originals;
  }

  /** Merges an answer into a table's, and tells whether that changed anything. */
  boolean add(Cell tuple, AnswerList answers, Machine machine) {
    List<Cell> indexed = new ArrayList<>();
    for (int i = 0; i < modes.length; i++) {
      indexed.add(modes[i] == null ? tuple.arg(i) : Symbol.NIL);
    }
    Template key = Template.plain(Compound.list(indexed));
    Integer place = places.get(key);
    Cell old = place == null ? null : answers.get(place);
    Cell[] merged = tuple.args().clone();
    if (old != null) {
      Cell[] before = machine.build(old, answers.newSlots()).args();
      for (int i = 0; i < modes.length; i++) {
        Term mode = modes[i];
        merged[i] =
            mode == null ? merged[i] : merge(mode, before[i].deref(), tuple.arg(i), machine);
      }
    }
    Template answer = Template.plain(new Compound(tuple.name(), merged));
    if (old != null && CellOrder.compare(answer.pattern(), old) == 0) {
      return false;
    }
    if (place != null) {
      answers.remove(place);
    }
    places.put(key, answers.size());
    answers.add(answer);
    return true;
  }

  private static Cell merge(Term mode, Cell old, Cell found, Machine machine) {
    return switch (mode.name()) {
      case "min" -> CellOrder.compare(found, old) < 0 ? found : old;
      case "max" -> CellOrder.compare(found, old) > 0 ? found : old;
      case "last" -> found;
      case "sum" -> Arithmetic.evaluate(new Compound("+", old, found), machine);
      case "po" ->
          machine.once(new Compound("call", closure(mode.arg(0)), old, found)) ? old : found;
      case "lattice" -> {
        Cell joined = machine.newVariable();
        yield machine.once(new Compound("call", closure(mode.arg(0)), old, found, joined))
            ? joined
            : old;
      }
      default -> old;
    };
  }

  /** Returns the name in {@code Name}, {@code Name/Arity} or {@code Name(_, _, _)}. */
  private static Cell closure(Term written) {
    if (written.is(":", 2)) {
      return new Compound(":", Symbol.of(written.arg(0).name()), closure(written.arg(1)));
    }
    return Symbol.of((written.is("/", 2) ? written.arg(0) : written).name());
  }
}
