package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Credit assignment within a turn: asks {@code prolog/learner/credit.pl} what caused each change.
 */
final class Credit {
  private Credit() {}

  static Step assign(World world, Situation before, Term move, Situation after) {
    Motion motion = Motion.of(world.terrain(), before, move, after);
    List<Term> changes = Changes.of(world.fluents(), motion);
    Term lifted = world.lift(move);
    world.tell("played", 1, List.of(term("played", lifted)));
    world.tell("changed", 1, changes.stream().map(change -> term("changed", change)).toList());
    world.tell("entered", 1, entered(motion));
    world.tell(
        "spent",
        1,
        before.agents().stream()
            .filter(thing -> !world.kinds().status(before, thing).equals(Terms.NIL))
            .map(Thing::entity)
            .map(entity -> term("spent", entity))
            .toList());
    for (Term product : Facts.ask(world.prolog(), "made", WHAT)) {
      world.kinds().name(product, lifted);
      world.knowledge().clearCaches();
    }
    Map<Term, List<Term>> credit = new LinkedHashMap<>();
    for (Term change : changes) {
      Term cause = Facts.askFirst(world.prolog(), "explanation", change, WHAT).orElse(Step.TIME);
      credit.computeIfAbsent(cause, unused -> new ArrayList<>()).add(world.kinds().lift(change));
    }
    return new Step(motion, lifted, credit);
  }

  private static List<Term> entered(Motion motion) {
    return motion.touched().stream()
        .map(Thing::entity)
        .map(entity -> term("entered", entity))
        .toList();
  }
}
