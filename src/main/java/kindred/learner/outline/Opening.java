package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.Description;
import kindred.world.World;

/** The part of an outline that the description, the first state and the goal give. */
final class Opening {
  private static final int MOST_LANDMARKS = 40;

  private final Set<Term> facts = new LinkedHashSet<>();
  private final Map<Term, Set<Term>> sorts = new LinkedHashMap<>();
  private final List<Term> statics;
  private final Abbreviations abbreviations;

  Opening(World world, List<Term> state) {
    Description description = world.description();
    List<Term> dependencies =
        world.rules().stream()
            .flatMap(rules -> rules.findings().stream())
            .filter(finding -> finding.is("dependsOn", 2))
            .toList();
    Set<Indicator> unchanging =
        description.facts().stream().map(Indicator::of).collect(Collectors.toSet());
    Set<String> relevant =
        dependencies.stream()
            .flatMap(each -> each.arg(1).args().stream())
            .map(Term::name)
            .collect(Collectors.toSet());
    Predicate<Term> matters =
        fact ->
            dependencies.isEmpty()
                || !unchanging.contains(Indicator.of(fact))
                || relevant.contains(fact.name());
    Function<Term, Term> formOf =
        fact ->
            Forms.of(unchanging.contains(Indicator.of(fact)) ? Forms.STATIC : Forms.FLUENT, fact);
    statics = description.facts().stream().filter(matters).toList();
    List<Term> goal =
        world.goal().stream()
            .flatMap(conjunct -> factsOf(conjunct, world.rules().isPresent()))
            .toList();
    abbreviations =
        Abbreviations.find(
            Stream.concat(state.stream(), goal.stream()).filter(Term::isGround).toList(),
            description.facts());
    facts.addAll(abbreviations.facts());
    List<Term> start = abbreviations.shorten(state);
    List<Term> wanted = abbreviations.shorten(goal);
    description.predicates().stream()
        .filter(matters)
        .flatMap(
            signature -> Stream.concat(Stream.of(signature), abbreviations.signatures(signature)))
        .forEach(signature -> declare(formOf.apply(signature), signature));
    description.moves().forEach(signature -> declare(Forms.of(Forms.MOVE, signature), signature));
    describeSorts(description.objects().values());
    Stream.concat(statics.stream(), start.stream())
        .collect(Collectors.groupingBy(formOf, LinkedHashMap::new, Collectors.toList()))
        .forEach(this::describeExtent);
    wanted.forEach(fact -> facts.add(term("wanted", formOf.apply(fact))));
    describeValues(start, wanted);
    Counts.in(start, statics).forEach(facts::add);
    wanted.stream()
        .filter(fact -> fact.isGround() && !facts.contains(term("holds", formOf.apply(fact))))
        .forEach(this::describeWanted);
    dependencies.forEach(this::describeDependency);
  }

  Set<Term> facts() {
    return facts;
  }

  /** Returns some facts of a state as the outline reads them. */
  List<Term> read(List<Term> fluents) {
    return abbreviations.shorten(fluents);
  }

  /** Returns the static facts on which moves may depend. */
  List<Term> statics() {
    return statics;
  }

  /** Tells whether one value may stand at two places, as far as their declarations go. */
  boolean mayShare(Term place, Term other) {
    return facts.contains(term("sameSort", place, other))
        || facts.contains(term("subsort", place, other))
        || facts.contains(term("subsort", other, place))
        || Objects.equals(sorts.get(place), sorts.get(other));
  }

  private static Stream<Term> factsOf(Term conjunct, boolean isOpen) {
    return isOpen
        ? Terms.subterms(conjunct).stream()
            .filter(part -> part.is("true", 1) && !(part.arg(0) instanceof Var))
            .map(part -> part.arg(0))
        : Stream.of(conjunct.is("not", 1) ? conjunct.arg(0) : conjunct);
  }

  private void declare(Term form, Term signature) {
    facts.add(term("declared", form));
    for (int i = 0; i < signature.arity(); i++) {
      Term type = signature.arg(i);
      Term place = Forms.place(form, i);
      Set<Term> taken = new LinkedHashSet<>(type.arity() > 0 ? type.args() : List.of(type));
      sorts.put(place, taken);
      taken.stream()
          .filter(Term::isGround)
          .forEach(sort -> facts.add(term("takes", place, term("sort", sort))));
    }
  }

  /** Says which places take the same sort, or one a part of the other's, unless all do. */
  private void describeSorts(Collection<List<Term>> typings) {
    Set<List<Term>> lines = new HashSet<>(typings);
    boolean isTyped = new HashSet<>(sorts.values()).size() > 1;
    sorts.forEach(
        (place, own) ->
            sorts.forEach(
                (other, theirs) -> {
                  if (isTyped && own.equals(theirs) && !place.equals(other)) {
                    facts.add(term("sameSort", place, other));
                  } else if (!own.equals(theirs)
                      && lines.stream().anyMatch(line -> isBelow(own, theirs, line))) {
                    facts.add(term("subsort", place, other));
                  }
                }));
  }

  private static boolean isBelow(Set<Term> narrow, Set<Term> wide, List<Term> line) {
    return narrow.stream()
        .anyMatch(
            sort ->
                line.contains(sort)
                    && !Collections.disjoint(wide, line.subList(line.indexOf(sort), line.size())));
  }

  private void describeExtent(Term form, List<Term> extent) {
    facts.add(term("declared", form));
    facts.add(term("holds", form));
    facts.add(term(extent.size() == 1 ? "holdsOnce" : "holdsOften", form));
    for (int i = 0; i < Forms.arity(form) && extent.size() > 1; i++) {
      int column = i;
      boolean isKey =
          extent.stream().map(fact -> fact.arg(column)).distinct().count() == extent.size();
      facts.add(term(isKey ? "determines" : "repeats", Forms.place(form, i)));
    }
  }

  /** Says which places share a value, and where each object stands that no other is like. */
  private void describeValues(List<Term> start, List<Term> wanted) {
    Map<Term, Set<Term>> roles = Forms.placesOfValues(Forms.STATIC, statics);
    Forms.placesOfValues(Forms.FLUENT, start)
        .forEach(
            (value, own) ->
                roles.computeIfAbsent(value, unused -> new LinkedHashSet<>()).addAll(own));
    for (Set<Term> together : new LinkedHashSet<>(roles.values())) {
      together.forEach(
          one ->
              together.stream()
                  .filter(other -> !other.equals(one))
                  .forEach(other -> facts.add(term("overlaps", one, other))));
    }
    Map<Set<Term>, Long> alike =
        roles.values().stream()
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    roles.entrySet().stream()
        .filter(
            each -> each.getKey() instanceof Atom && alike.getOrDefault(each.getValue(), 0L) == 1)
        .limit(MOST_LANDMARKS)
        .forEach(
            each ->
                each.getValue()
                    .forEach(
                        place ->
                            facts.add(term("standsAt", term("object", each.getKey()), place))));
    Forms.placesOfValues(Forms.FLUENT, wanted)
        .forEach(
            (value, own) ->
                own.forEach(
                    place ->
                        roles
                            .getOrDefault(value, Set.of())
                            .forEach(other -> facts.add(term("wantedFrom", place, other)))));
  }

  /** Says which values the goal wants of a predicate that has no facts yet. */
  private void describeWanted(Term fact) {
    for (int i = 0; i < fact.arity(); i++) {
      facts.add(term("wantedAt", Forms.place(Forms.of(Forms.FLUENT, fact), i), fact.arg(i)));
    }
  }

  /** Restates {@code (dependsOn (next P) (action A))} and the like, of the declared forms. */
  private void describeDependency(Term finding) {
    Term topic = finding.arg(0);
    Term source = finding.arg(1);
    List<Term> forms =
        facts.stream().filter(fact -> fact.is("declared", 1)).map(fact -> fact.arg(0)).toList();
    for (Term one :
        forms.stream().filter(form -> names(topic, form, topic.is("legal", 1))).toList()) {
      forms.stream()
          .filter(form -> names(source, form, source.is("action", 1)))
          .forEach(other -> facts.add(term("dependsOn", one, other)));
    }
  }

  private boolean names(Term mention, Term form, boolean isMove) {
    return mention.arity() == 1
        && mention.arg(0).name().equals(abbreviations.predicateOf(form.arg(0).name()))
        && form.is(Forms.MOVE, 2) == isMove;
  }
}
