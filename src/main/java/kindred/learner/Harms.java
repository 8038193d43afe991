package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import kindred.learner.Blame.Charge;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What costs the avatar something vital: {@code (harms CULPRIT STATUS RELATION EQUIPMENT CHANGES)}.
 * The culprit is a kind of thing or, where no thing is to blame, a cell.
 */
final class Harms {
  /** The relation of the avatar to a harmful cell. */
  static final Term ON_THE_SPOT = term("onTheSpot");

  private static final String HARMS = "harms";

  private record Exposure(Term entity, Term status, List<Term> equipment) {}

  private record Danger(Reach reach, List<Term> changes) {}

  private record Menace(Thing thing, Danger danger) {}

  private final World world;
  private final Kinds kinds;
  private final Blame blame;
  private final Map<Term, List<Term>> borrowedRelations = new HashMap<>();
  private final Mask suspects;
  private final Knowledge.Latest<List<Menace>> menaces;
  private final Knowledge.Cache<Exposure, Optional<Danger>> dangers;
  private final Knowledge.Cache<Cell, List<Term>> places;

  Harms(World world) {
    this.world = world;
    kinds = world.kinds();
    blame = new Blame(world);
    suspects = world.fluents().maskOf(being -> being.isSuspect);
    menaces = world.knowledge().latest(this::menacesIn);
    dangers = world.knowledge().cache(this::recall);
    places = world.knowledge().cache(this::harmAt);
  }

  void learnFrom(Step step) {
    blame.hear(step);
    List<Term> facts = new ArrayList<>();
    blame.verdicts().forEach((charge, steps) -> facts.addAll(worstCases(charge, steps)));
    Knowledge knowledge = world.knowledge();
    knowledge.settle(HARMS, f -> !knowledge.isTransferred(f) || isOutdated(f, facts), facts);
  }

  private boolean isOutdated(Term transferred, List<Term> own) {
    return blame.isDisproved(new Charge(transferred.arg(0), transferred.arg(1), transferred.arg(2)))
        || own.stream()
            .anyMatch(
                fact ->
                    kinds.same(fact.arg(0), transferred.arg(0))
                        && (supersedes(fact, transferred)
                            || (fact.arg(1).equals(Terms.NIL) && isOtherwise(fact))));
  }

  private boolean supersedes(Term own, Term transferred) {
    return own.arg(1).equals(transferred.arg(1))
        && kinds.difference(equipment(own), equipment(transferred)) == 0;
  }

  /**
   * Tells whether a kind of thing has done harm in a way that no source led the learner to expect.
   */
  private boolean isOtherwise(Term own) {
    return !borrowedRelations
        .computeIfAbsent(own.arg(0), this::relationsBorrowedFor)
        .contains(own.arg(2));
  }

  private List<Term> relationsBorrowedFor(Term culprit) {
    return world.knowledge().facts(HARMS).stream()
        .filter(fact -> world.knowledge().isTransferred(fact) && kinds.same(fact.arg(0), culprit))
        .map(fact -> fact.arg(2))
        .toList();
  }

  /**
   * Keeps the worst harm seen with each equipment, since a death can cut a blow short, from the
   * turns in which the culprit was alone if there are any.
   */
  private List<Term> worstCases(Charge charge, List<Step> steps) {
    Map<Term, List<Term>> worst = new LinkedHashMap<>();
    Reach reach = Reach.of(charge.relation());
    Predicate<Step> isAlone =
        step ->
            step.before().things(suspects).stream()
                    .filter(t -> !t.being().isPortable && reach.holds(step.motion(), t))
                    .count()
                <= 1;
    for (Step step :
        steps.stream().anyMatch(isAlone) ? steps.stream().filter(isAlone).toList() : steps) {
      worst.merge(
          Terms.list(kinds.equipment(step.before())),
          step.changes(Step.NEARNESS),
          (a, b) -> Changes.loss(b) > Changes.loss(a) ? b : a);
    }
    blame.proofAgainst(charge).stream()
        .filter(equipment -> !equipment.isEmpty())
        .forEach(equipment -> worst.putIfAbsent(Terms.list(equipment), List.of()));
    List<Term> facts = new ArrayList<>();
    worst.forEach(
        (equipment, changes) ->
            facts.add(
                term(
                    HARMS,
                    charge.culprit(),
                    charge.status(),
                    charge.relation(),
                    equipment,
                    Terms.list(changes))));
    return facts;
  }

  /**
   * Returns the changes that the avatar is expected to suffer in a turn, from the things that
   * count.
   */
  List<Term> of(Motion motion, Predicate<Thing> counts) {
    List<Term> suffered = new ArrayList<>(places.get(motion.after().here()));
    for (Menace menace : menaces.get(motion.before())) {
      if (menace.danger().reach().holds(motion, menace.thing()) && counts.test(menace.thing())) {
        suffered.addAll(menace.danger().changes());
      }
    }
    return suffered;
  }

  private List<Menace> menacesIn(Situation situation) {
    List<Menace> found = new ArrayList<>();
    List<Term> equipment = kinds.equipment(situation);
    for (Thing thing : situation.things(suspects)) {
      dangers
          .get(new Exposure(thing.entity(), kinds.status(situation, thing), equipment))
          .ifPresent(danger -> found.add(new Menace(thing, danger)));
    }
    return found;
  }

  private List<Term> harmAt(Cell cell) {
    return world.knowledge().facts(HARMS).stream()
        .filter(fact -> fact.arg(0).equals(cell.toTerm()))
        .findFirst()
        .map(fact -> Facts.items(fact.arg(4)))
        .orElse(List.of());
  }

  private Optional<Danger> recall(Exposure exposure) {
    Comparator<Term> byKind =
        Comparator.comparingDouble(fact -> -kinds.likeness(fact.arg(0), exposure.entity()));
    return world.knowledge().facts(HARMS).stream()
        .filter(fact -> fact.arg(1).equals(exposure.status()))
        .filter(fact -> resembles(exposure.entity(), fact.arg(0)))
        .filter(f -> !blame.isDisproved(new Charge(exposure.entity(), f.arg(1), f.arg(2))))
        .min(byKind.thenComparing(f -> kinds.difference(equipment(f), exposure.equipment())))
        .map(fact -> new Danger(Reach.of(fact.arg(2)), Facts.items(fact.arg(4))));
  }

  /** Tells whether to fear a thing for what another did. Any two items are a little alike. */
  private boolean resembles(Term thing, Term culprit) {
    double likeness = kinds.likeness(thing, culprit);
    return world.fluents().being(thing).isPortable ? likeness >= 0.5 : likeness > 0;
  }

  private static List<Term> equipment(Term fact) {
    return Facts.items(fact.arg(3));
  }
}
