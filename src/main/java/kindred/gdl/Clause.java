package kindred.gdl;

import java.util.List;
import java.util.function.BiConsumer;
import kindred.gdl.Literal.Relation;
import kindred.io.Position;
import kindred.term.Indicator;
import kindred.term.Term;

/** A fact or rule of a game, and where it is written. */
record Clause(Term head, List<Literal> body, Position position) {
  Indicator predicate() {
    return Indicator.of(head);
  }

  /** Shows a visitor each relation of the body, and whether it is under a negation. */
  void forEachRelation(BiConsumer<Relation, Boolean> visitor) {
    body.forEach(literal -> literal.forEachRelation(false, visitor));
  }
}
