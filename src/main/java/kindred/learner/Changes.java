package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;

/** The terms that say how one situation differs from the last, movement aside. */
final class Changes {
  static final String BECOMES_TRUE = "becomesTrue";
  static final String BECOMES_FALSE = "becomesFalse";
  static final String CHANGES_BY = "changesBy";
  static final String LEAVES_BOARD = "leavesBoard";

  /** Stands among the effects of entering a cell when the avatar stays where it was. */
  static final Term BLOCKS_ENTRY = term("blocksEntry");

  private Changes() {}

  static List<Term> between(Fluents fluents, Situation before, Situation after) {
    List<Term> changes = new ArrayList<>();
    for (int id : before.minus(after).stream().toArray()) {
      Thing thing = fluents.thing(id);
      Level was = fluents.level(id);
      Level is = was == null ? null : after.level(was.quantity());
      if (was != null && is != null) {
        changes.add(term(CHANGES_BY, was.quantity(), Int.of(is.value() - was.value())));
      } else if (thing == null) {
        changes.add(term(BECOMES_FALSE, fluents.fact(id)));
      } else if (!fluents.isAvatar(thing.entity()) && after.find(thing.entity()) == null) {
        changes.add(term(LEAVES_BOARD, thing.entity()));
      }
    }
    for (int id : after.minus(before).stream().toArray()) {
      Level is = fluents.level(id);
      if (fluents.thing(id) == null && (is == null || before.level(is.quantity()) == null)) {
        changes.add(term(BECOMES_TRUE, fluents.fact(id)));
      }
    }
    return changes.stream().sorted().toList();
  }

  /** Returns how much some changes take away from quantities. */
  static int loss(List<Term> changes) {
    int loss = 0;
    for (Term change : changes) {
      loss += change.is(CHANGES_BY, 2) ? Math.max(0, -Facts.number(change.arg(1))) : 0;
    }
    return loss;
  }
}
