package kindred.analogy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Term;
import kindred.term.Terms;

/** Merges one example into a generalisation, along a mapping from the generalisation to it. */
final class Assimilation {
  private final Generalisation old;
  private final Case example;
  private final Mapping mapping;
  private final Set<Term> namesInUse = new HashSet<>();
  private final Map<Term, List<Term>> standsFor;
  private final Map<Term, Term> renamedInOld = new HashMap<>();
  private final Map<Term, Term> renamedInExample = new HashMap<>();
  private int lastNumber;

  Assimilation(Generalisation old, Case example, Mapping mapping) {
    this.old = old;
    this.example = example;
    this.mapping = mapping;
    this.standsFor = new HashMap<>(old.entities());
    Stream.concat(old.counts().keySet().stream(), example.facts().stream())
        .forEach(fact -> namesInUse.addAll(Terms.subterms(fact)));
  }

  /** Returns the generalisation with the example as a further member. */
  Generalisation result(String name) {
    mapping.entities().forEach(this::generalise);
    Map<Term, Integer> counts = new HashMap<>();
    old.counts().forEach((fact, count) -> counts.put(renamed(fact), count));
    Projection back = mapping.reverse();
    example.facts().stream()
        .map(fact -> back.carry(fact, this::renamed, this::unmatched))
        .distinct()
        .forEach(fact -> counts.merge(fact, 1, Integer::sum));
    List<String> members = new ArrayList<>(old.members());
    members.add(example.name());
    return new Generalisation(name, members, counts, standsFor);
  }

  /** Makes an entity a generalised one, if its partner differs, and notes the partner. */
  private void generalise(Term entity, Term partner) {
    List<Term> instances = old.entities().get(entity);
    if (instances != null) {
      standsFor.put(
          entity, Stream.concat(instances.stream(), Stream.of(partner)).distinct().toList());
    } else if (!entity.equals(partner)) {
      renamedInOld.put(entity, newEntity(List.of(entity, partner)));
    }
  }

  private Term renamed(Term term) {
    return Terms.mapLeaves(term, entity -> renamedInOld.getOrDefault(entity, entity));
  }

  /** An entity with no partner keeps its name, unless a generalised entity already has it. */
  private Term unmatched(Term entity) {
    return old.entities().containsKey(entity)
        ? renamedInExample.computeIfAbsent(entity, clash -> newEntity(List.of(clash)))
        : entity;
  }

  private Term newEntity(List<Term> instances) {
    Term entity;
    do {
      entity = new Atom("entity-" + ++lastNumber);
    } while (!namesInUse.add(entity));
    standsFor.put(entity, instances);
    return entity;
  }
}
