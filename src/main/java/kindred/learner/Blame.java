package kindred.learner;

import static kindred.learner.Facts.WHAT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Finds what harms the avatar, by sequential covering: it takes the suspect and spatial relation
 * that go with harm most surely, sets aside the harm that they explain, and repeats.
 */
final class Blame {
  /** The least share of the turns in which a charge applies that must have been harmful. */
  private static final double MIN_PRECISION = 0.3;

  /** That things of a kind, in a status, harm an avatar that stands in a relation to them. */
  record Charge(Term culprit, Term status, Term relation) {}

  /**
   * The turns in which a charge applied: the harmful ones, and a count of the rest by equipment.
   */
  private static final class Evidence {
    final Set<Step> hits = new LinkedHashSet<>();
    final Set<List<Term>> piercedEquipment = new LinkedHashSet<>();
    final Map<List<Term>, Integer> misses = new LinkedHashMap<>();

    /** Returns the share of harmful turns, leaving out equipment that may simply be proof. */
    double precision() {
      int counted = piercedEquipment.stream().mapToInt(e -> misses.getOrDefault(e, 0)).sum();
      return hits.size() / (double) Math.max(1, hits.size() + counted);
    }
  }

  private final World world;
  private final List<Term> relations;
  private final Map<Term, Reach> reaches = new LinkedHashMap<>();
  private final Map<Term, Term> kindOfSuspect = new LinkedHashMap<>();
  private final Map<Charge, Evidence> evidence = new LinkedHashMap<>();
  private final List<Step> harmful = new ArrayList<>();

  Blame(World world) {
    this.world = world;
    relations = Facts.ask(world.prolog(), "harmHypothesis", WHAT);
    relations.forEach(relation -> reaches.put(relation, Reach.of(relation)));
    List<Term> suspects = world.survey().suspects();
    for (Term suspect : suspects) {
      suspects.stream()
          .filter(other -> world.kinds().same(other, suspect))
          .findFirst()
          .ifPresent(kind -> kindOfSuspect.put(suspect, kind));
    }
  }

  void hear(Step step) {
    boolean harmed = !step.changes(Step.NEARNESS).isEmpty();
    if (harmed) {
      harmful.add(step);
    }
    List<Term> equipment = world.kinds().equipment(step.before());
    for (Charge charge : applicable(step)) {
      Evidence found = evidence.computeIfAbsent(charge, unused -> new Evidence());
      if (harmed) {
        found.hits.add(step);
        found.piercedEquipment.add(equipment);
      } else {
        found.misses.merge(equipment, 1, Integer::sum);
      }
    }
  }

  /** Returns the charges against each suspect within reach and, as a last resort, the cell. */
  private Set<Charge> applicable(Step step) {
    Set<Charge> charges = new LinkedHashSet<>();
    for (Thing thing : step.before().things()) {
      Term kind = kindOfSuspect.get(thing.entity());
      reaches.forEach(
          (relation, reach) -> {
            if (kind != null && reach.holds(step.motion(), thing)) {
              charges.add(new Charge(kind, world.kinds().status(step.before(), thing), relation));
            }
          });
    }
    if (step.after().avatar() != null) {
      charges.add(new Charge(step.after().here().toTerm(), Terms.NIL, Harms.ON_THE_SPOT));
    }
    return charges;
  }

  /** Tells whether a charge has applied in this game, and never with harm. */
  boolean isDisproved(Charge charge) {
    Term kind = kindOfSuspect.getOrDefault(charge.culprit(), charge.culprit());
    Evidence found = evidence.get(new Charge(kind, charge.status(), charge.relation()));
    return found != null && found.hits.isEmpty();
  }

  /** Returns the sets of equipment with which a charge has applied, and never with harm. */
  List<List<Term>> proofAgainst(Charge charge) {
    Evidence found = evidence.getOrDefault(charge, new Evidence());
    return found.misses.keySet().stream().filter(e -> !found.piercedEquipment.contains(e)).toList();
  }

  /** Returns the charges that stand, each with the harmful turns that it explains. */
  Map<Charge, List<Step>> verdicts() {
    Map<Charge, List<Step>> verdicts = new LinkedHashMap<>();
    Set<Step> open = new LinkedHashSet<>(harmful);
    for (Optional<Charge> best = surest(open); best.isPresent(); best = surest(open)) {
      List<Step> explained = explained(best.get(), open);
      verdicts.put(best.get(), explained);
      explained.forEach(open::remove);
    }
    return verdicts;
  }

  private Optional<Charge> surest(Set<Step> open) {
    Comparator<Map.Entry<Charge, Evidence>> order =
        Comparator.<Map.Entry<Charge, Evidence>, Boolean>comparing(e -> isPlace(e.getKey()))
            .thenComparingDouble(e -> -e.getValue().precision())
            .thenComparingInt(e -> -explained(e.getKey(), open).size())
            .thenComparingInt(e -> e.getValue().misses.size())
            .thenComparingInt(e -> relations.indexOf(e.getKey().relation()));
    return evidence.entrySet().stream()
        .filter(e -> e.getValue().precision() >= MIN_PRECISION)
        .filter(e -> !explained(e.getKey(), open).isEmpty())
        .min(order)
        .map(Map.Entry::getKey);
  }

  private static boolean isPlace(Charge charge) {
    return charge.relation().equals(Harms.ON_THE_SPOT);
  }

  private List<Step> explained(Charge charge, Set<Step> open) {
    Evidence found = evidence.get(charge);
    return found == null ? List.of() : found.hits.stream().filter(open::contains).toList();
  }
}
