package kindred.opponent.traces;

import java.util.List;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * One state of a trace, and the orders that were given in it.
 *
 * @param time the trace's own clock
 * @param facts what is true before the orders take effect
 * @param orders terms {@code does(Player, Unit, Order)}
 */
public record TraceFrame(Term time, List<Term> facts, List<Term> orders) {
  /** Stands for the owner of what nobody owns, and for the unit of an order that has none. */
  static final Term NONE = new Atom("none");

  static Term order(Term player, Term unit, Term order) {
    return Struct.of("does", player, unit, order);
  }
}
