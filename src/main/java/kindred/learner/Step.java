package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;

/**
 * A move really played, and the changes that followed it, sorted by their cause.
 *
 * @param lifted the move without its directions and made things
 * @param credit the changes put down to each cause; see {@code prolog/learner/credit.pl}
 */
record Step(Motion motion, Term lifted, Map<Term, List<Term>> credit) {
  static final Term ACTING = term("acting");
  static final Term NEARNESS = term("nearness");
  static final Term TIME = term("time");

  List<Term> changes(Term cause) {
    return credit.getOrDefault(cause, List.of());
  }

  List<Term> byEntering(Term entity) {
    return changes(term("entering", entity));
  }

  List<Term> byActingOn(Term entity) {
    return changes(term("actingOn", entity));
  }

  /** Returns the things that the move was seen to change. */
  List<Thing> patients() {
    return before().things().stream().filter(this::isPatient).toList();
  }

  private boolean isPatient(Thing thing) {
    return !byActingOn(thing.entity()).isEmpty()
        && (!thing.being().isToken || !before().at(thing.cell()).equals(after().at(thing.cell())));
  }

  /** Returns this step with a gain that hid an expected harm told as the two that it was. */
  Step unmasking(List<Term> expected) {
    Map<Term, List<Term>> parted = new LinkedHashMap<>(credit);
    List<Term> gains = new ArrayList<>(changes(ACTING));
    for (Term harm : expected) {
      for (int i = 0; i < gains.size(); i++) {
        Term gain = gains.get(i);
        if (harm.is(Changes.CHANGES_BY, 2)
            && gain.is(Changes.CHANGES_BY, 2)
            && gain.arg(0).equals(harm.arg(0))) {
          gains.set(
              i,
              term(
                  Changes.CHANGES_BY,
                  gain.arg(0),
                  Int.of((long) Facts.number(gain.arg(1)) - Facts.number(harm.arg(1)))));
          parted.put(ACTING, gains);
          parted.put(NEARNESS, List.of(harm));
        }
      }
    }
    return new Step(motion, lifted, parted);
  }

  /** Tells whether some changes fell short of those expected only because a quantity ran out. */
  boolean cutShort(List<Term> changes, Effect expected) {
    return expected.likeness() == 1
        && Changes.loss(changes) < Changes.loss(expected.changes())
        && changes.stream()
            .filter(change -> change.is(Changes.CHANGES_BY, 2))
            .map(change -> after().level(change.arg(0)))
            .anyMatch(level -> level != null && level.value() <= 0);
  }

  Situation before() {
    return motion.before();
  }

  Situation after() {
    return motion.after();
  }

  Term move() {
    return motion.move();
  }
}
