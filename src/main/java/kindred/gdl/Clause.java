package kindred.gdl;

import java.util.ArrayList;
import java.util.List;
import kindred.gdl.Literal.Relation;
import kindred.io.Position;
import kindred.term.Indicator;
import kindred.term.Term;

/** A fact or rule of a game, and where it is written. */
record Clause(Term head, List<Literal> body, Position position) {
  Indicator predicate() {
    return Indicator.of(head);
  }

  /** Returns the relations that the body tests. */
  List<Relation> relations() {
    List<Relation> found = new ArrayList<>();
    body.forEach(literal -> found.addAll(literal.relations()));
    return found;
  }
}
