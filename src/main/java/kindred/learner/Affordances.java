package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What entering a thing's cell, or taking it, does: {@code (affords THING STATUS EQUIPMENT
 * CHANGES)}. An untried thing is expected to do what the most similar one did.
 */
final class Affordances {
  private static final String AFFORDS = "affords";

  private record Contact(Term entity, Term status, List<Term> equipment) {}

  private final World world;
  private final Kinds kinds;
  private final Conditions conditions;
  private final Knowledge.Cache<Contact, Effect> effects;

  Affordances(World world) {
    this.world = world;
    kinds = world.kinds();
    conditions = new Conditions(world);
    effects = world.knowledge().cache(this::recall);
  }

  void learnFrom(Step step) {
    List<Thing> touched = step.motion().touched();
    boolean stopped =
        step.after().avatar() != null && step.after().here().equals(step.before().here());
    for (Thing thing : touched) {
      if (stopped
          && touched.size() > 1
          && thing.being().isPortable
          && step.motion().enters(thing)) {
        continue; // Something else in its cell kept the avatar from it.
      }
      Contact contact = contact(step.before(), thing);
      List<Term> changes = new ArrayList<>(step.byEntering(thing.entity()));
      if (stopped && step.motion().enters(thing) && (touched.size() == 1 || !changes.isEmpty())) {
        changes.add(Changes.BLOCKS_ENTRY);
      }
      boolean conditional =
          isFixture(thing)
              ? conditions.learnFrom(step.before(), thing, changes)
              : changes.isEmpty()
                  && !effects.get(contact).changes().isEmpty()
                  && conditions.blameLoad(step.before(), thing);
      if (!conditional && !step.cutShort(changes, effects.get(contact))) {
        record(contact, changes);
      }
    }
  }

  /** Keeps one case for each kind of contact. */
  private void record(Contact contact, List<Term> changes) {
    Effect expected = effects.get(contact);
    if (expected.tried() && Set.copyOf(changes).equals(Set.copyOf(expected.changes()))) {
      return;
    }
    Term equipment = Terms.list(contact.equipment());
    Term fact = term(AFFORDS, contact.entity(), contact.status(), equipment, Terms.list(changes));
    world.knowledge().settle(AFFORDS, old -> isExact(old, contact), List.of(fact));
  }

  Effect ofTouching(Situation situation, Thing thing) {
    Optional<List<Term>> special =
        thing.being().isAgent ? Optional.empty() : conditions.expected(situation, thing);
    return special.isPresent()
        ? new Effect(special.get(), 1, true)
        : effects.get(contact(situation, thing));
  }

  Conditions conditions() {
    return conditions;
  }

  private static boolean isFixture(Thing thing) {
    return !thing.being().isAgent && !thing.being().isPortable;
  }

  private Contact contact(Situation situation, Thing thing) {
    List<Term> equipment = thing.being().isPortable ? List.of() : kinds.equipment(situation);
    return new Contact(thing.entity(), kinds.status(situation, thing), equipment);
  }

  private boolean isExact(Term fact, Contact contact) {
    return kinds.same(fact.arg(0), contact.entity())
        && fact.arg(1).equals(contact.status())
        && kinds.difference(Facts.items(fact.arg(2)), contact.equipment()) == 0;
  }

  private Effect recall(Contact contact) {
    Optional<Term> nearest = nearest(contact);
    double likeness = nearest.map(f -> kinds.likeness(f.arg(0), contact.entity())).orElse(0.0);
    boolean own = nearest.isPresent() && !world.knowledge().isTransferred(nearest.get());
    Set<Term> changes = new LinkedHashSet<>();
    nearest.ifPresent(fact -> changes.addAll(adapted(fact, contact.entity())));
    if (!own || likeness < 1) {
      changes.addAll(Facts.ask(world.prolog(), "presumedEffect", contact.entity(), WHAT));
    }
    return new Effect(List.copyOf(changes), likeness, own && isExact(nearest.get(), contact));
  }

  private Optional<Term> nearest(Contact contact) {
    Comparator<Term> byKind =
        Comparator.comparingDouble(fact -> -kinds.likeness(fact.arg(0), contact.entity()));
    return world.knowledge().facts(AFFORDS).stream()
        .filter(fact -> fact.arg(1).equals(contact.status()))
        .filter(fact -> kinds.likeness(fact.arg(0), contact.entity()) > 0)
        .filter(fact -> isPortable(fact.arg(0)) == isPortable(contact.entity()))
        .min(
            byKind.thenComparing(
                f -> kinds.difference(Facts.items(f.arg(2)), contact.equipment())));
  }

  private boolean isPortable(Term entity) {
    return world.survey().says("portable", entity);
  }

  private static List<Term> adapted(Term fact, Term entity) {
    return Facts.items(Facts.replace(fact.arg(3), Map.of(fact.arg(0), entity)));
  }
}
