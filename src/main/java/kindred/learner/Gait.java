package kindred.learner;

import static kindred.term.Terms.term;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Where a thing goes if it moves as some hypothesis in {@code prolog/learner/hypotheses.pl} says.
 *
 * @param steps how many it takes in a turn; 0 if it stays put
 * @param rowsFirst when it tries a step along its row before one along its column
 * @param moves when it moves at all
 * @param range how near the avatar must be for it to move
 * @param traits the words that qualify it, such as {@code stopsShort} and {@code lagging}
 */
record Gait(Term name, int steps, Term rowsFirst, Term moves, int range, Set<Trait> traits) {
  /** The ways in which a chase can differ from the plain one. */
  enum Trait {
    STOPS_SHORT,
    WHEN_IN_SIGHT,
    LAGGING,
    STUBBORN,
    THROUGH_WALLS,
    FLEEING,
    FOLLOWS_ROUTE;

    static Optional<Trait> named(Term word) {
      return Stream.of(values())
          .filter(t -> t.name().replace("_", "").equalsIgnoreCase(word.name()))
          .findFirst();
    }
  }

  private static final Term NEVER = term("never");

  static Gait of(Term name) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    Terms.subterms(name).forEach(part -> Trait.named(part).ifPresent(traits::add));
    return Terms.subterms(name).stream()
        .filter(part -> part.is("chase", 5))
        .findFirst()
        .map(
            chase ->
                new Gait(
                    name,
                    Facts.number(chase.arg(0)),
                    chase.arg(1),
                    chase.arg(2),
                    range(chase.arg(4)),
                    traits))
        .orElse(new Gait(name, 0, NEVER, NEVER, 0, traits));
  }

  private static int range(Term written) {
    return written.is("withinOf", 1) ? Facts.number(written.arg(0)) : Integer.MAX_VALUE;
  }

  /** Returns the cell at which a thing ends the turn, once the avatar has reached its own. */
  Cell follow(Cell start, Cell reached, Situation before, Terrain terrain) {
    Cell avatar = traits.contains(Trait.LAGGING) ? before.here() : reached;
    if (!holds(moves, before, Cell.ZERO)
        || start.distanceTo(avatar) > range
        || (traits.contains(Trait.WHEN_IN_SIGHT) && !terrain.inSight(start, avatar))) {
      return start;
    }
    Cell cell = start;
    for (int left = steps; left > 0; left--) {
      Cell next = step(avatar.minus(cell), cell, before, terrain);
      cell = traits.contains(Trait.STOPS_SHORT) && next.equals(avatar) ? cell : next;
    }
    return cell;
  }

  private Cell step(Cell gap, Cell cell, Situation before, Terrain terrain) {
    int sense = traits.contains(Trait.FLEEING) ? -1 : 1;
    Cell alongRow = new Cell(cell.x() + sense * Integer.signum(gap.x()), cell.y());
    Cell alongColumn = new Cell(cell.x(), cell.y() + sense * Integer.signum(gap.y()));
    boolean rows = gap.y() == 0 || (gap.x() != 0 && holds(rowsFirst, before, gap));
    Cell first = rows ? alongRow : alongColumn;
    Cell second = rows ? alongColumn : alongRow;
    if (traits.contains(Trait.THROUGH_WALLS) || terrain.isOpen(cell, first)) {
      return first;
    }
    return !traits.contains(Trait.STUBBORN) && terrain.isOpen(cell, second) ? second : cell;
  }

  private static boolean holds(Term condition, Situation situation, Cell gap) {
    return switch (condition.name()) {
      case "always" -> true;
      case "true" -> situation.has(condition.arg(0));
      case "not" -> !holds(condition.arg(0), situation, gap);
      case "ifLonger" -> Math.abs(gap.x()) > Math.abs(gap.y());
      case "unlessShorter" -> Math.abs(gap.x()) >= Math.abs(gap.y());
      default -> false;
    };
  }
}
