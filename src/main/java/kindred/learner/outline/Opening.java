package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.learner.model.Limit;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.Description;
import kindred.world.OpenRules;
import kindred.world.World;

/** The part of an outline that the description, the findings, the first state and the goal give. */
final class Opening {
  /** An outline says where at most so many objects stand. */
  private static final int MOST_LANDMARKS = 40;

  private final Set<Term> facts = new LinkedHashSet<>();
  private final Map<Term, Set<Term>> sorts = new LinkedHashMap<>();
  private final List<Instance> statics;
  private final Lexicon words;

  Opening(World world, List<Term> state, Prolog prolog) {
    Description description = world.description();
    List<Term> findings = world.rules().map(OpenRules::findings).orElse(List.of());
    List<Term> dependencies =
        findings.stream().filter(finding -> finding.is("dependsOn", 2)).toList();
    List<Term> goal =
        world.goal().stream()
            .flatMap(conjunct -> factsOf(conjunct, world.rules().isPresent()))
            .toList();
    ActionFindings actions = new ActionFindings(findings);
    List<Instance> given =
        description.facts().stream()
            .map(fact -> Instance.of(Forms.of(Forms.STATIC, fact), fact))
            .toList();
    Set<Term> read =
        dependencies.stream()
            .flatMap(each -> each.arg(1).args().stream())
            .collect(Collectors.toSet());
    statics =
        given.stream()
            .filter(fact -> dependencies.isEmpty() || read.contains(Forms.symbol(fact.form())))
            .toList();

    Set<Indicator> unchanging =
        description.facts().stream().map(Indicator::of).collect(Collectors.toSet());
    new Views(actions.influences(), given, prolog)
            .declare(
                description.predicates().stream()
                    .filter(signature -> !unchanging.contains(Indicator.of(signature)))
                    .toList(),
                description.moves(),
                Stream.of(state.stream(), goal.stream(), actions.mentions())
                    .flatMap(some -> some)
                    .toList())
            .stream()
            .flatMap(
                fact ->
                    fact.arg(0).is(Forms.MOVE, 2) ? actions.declare(fact.arg(0)) : Stream.of(fact))
            .forEach(facts::add);
    statics.forEach(fact -> facts.add(term("declared", fact.form())));
    words = new Lexicon(facts);

    List<Instance> start = words.facts(state);
    List<Instance> wanted = words.facts(goal);
    actions.preconditions(words).forEach(facts::add);
    facts.addAll(actions.effects(words));
    findSorts(description);
    describeSorts(description.objects().values());
    describeExclusions();
    Instance.byForm(Stream.concat(statics.stream(), start.stream())).forEach(this::describeExtent);
    wanted.forEach(this::describeWanted);
    describeValues(start, wanted);
    Counts.in(start, statics).forEach(facts::add);
    dependencies.forEach(this::describeDependency);
    if (findings.contains(OpenRules.UNREAD)) {
      facts.add(Outline.bounded(Limit.RULES));
    }
  }

  Set<Term> facts() {
    return facts;
  }

  Lexicon words() {
    return words;
  }

  /** Returns the static facts on which moves may depend. */
  List<Instance> statics() {
    return statics;
  }

  /**
   * Returns the places of the fluents at which the value at a move's place may stand, by their
   * sorts.
   */
  Stream<Term> placesFor(Term place) {
    return sorts.keySet().stream()
        .filter(other -> other.arg(0).is(Forms.FLUENT, 2))
        .filter(
            other ->
                facts.contains(term("subsort", place, other))
                    || facts.contains(term("subsort", other, place))
                    || Objects.equals(sorts.get(place), sorts.get(other)));
  }

  private static Stream<Term> factsOf(Term conjunct, boolean isOpen) {
    return isOpen
        ? Terms.subterms(conjunct).stream()
            .filter(part -> part.is("true", 1) && !(part.arg(0) instanceof Var))
            .map(part -> part.arg(0))
        : Stream.of(conjunct.is("not", 1) ? conjunct.arg(0) : conjunct);
  }

  /** A place that a move's conditions find takes the sort of the first place at which they do. */
  private void findSorts(Description description) {
    Map<Indicator, Term> predicates = bySymbol(description.predicates());
    Map<Indicator, Term> moves = bySymbol(description.moves());
    for (Term form : words.forms()) {
      Term signature =
          (form.is(Forms.MOVE, 2) ? moves : predicates).get(Indicator.of(Forms.template(form)));
      List<Integer> columns = Forms.columns(form);
      for (int i = 0; i < columns.size() && signature != null; i++) {
        Term type = signature.arg(columns.get(i));
        sorts.put(
            Forms.place(form, i),
            new LinkedHashSet<>(type.arity() > 0 ? type.args() : List.of(type)));
      }
    }
    facts.stream()
        .filter(fact -> fact.is("binds", 2))
        .sorted(Comparator.comparing(fact -> fact.arg(1).arg(0).is(Forms.STATIC, 2)))
        .forEach(
            fact ->
                Optional.ofNullable(sorts.get(fact.arg(1)))
                    .ifPresent(sort -> sorts.putIfAbsent(fact.arg(0), sort)));
  }

  private static Map<Indicator, Term> bySymbol(List<Term> signatures) {
    return signatures.stream()
        .collect(Collectors.toMap(Indicator::of, each -> each, (first, second) -> first));
  }

  /** Says which places take the same sort, or one a part of the other's, unless all do. */
  private void describeSorts(Collection<List<Term>> typings) {
    Set<List<Term>> lines = new HashSet<>(typings);
    boolean isTyped = new HashSet<>(sorts.values()).size() > 1;
    sorts.forEach(
        (place, own) ->
            own.stream()
                .filter(Term::isGround)
                .forEach(sort -> facts.add(term("takes", place, term("sort", sort)))));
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

  /** Says where the conditions of an action do not put its objects, though they could. */
  private void describeExclusions() {
    for (Term place : sorts.keySet()) {
      if (facts.contains(term("offered", place.arg(0)))) {
        placesFor(place)
            .filter(other -> !facts.contains(term("binds", place, other)))
            .toList()
            .forEach(other -> facts.add(term("excludes", place, other)));
      }
    }
  }

  private void describeExtent(Term form, List<Instance> extent) {
    facts.add(term("declared", form));
    facts.add(term("holds", form));
    facts.add(term(extent.size() == 1 ? "holdsOnce" : "holdsOften", form));
    for (int i = 0; i < Forms.arity(form) && extent.size() > 1; i++) {
      int column = i;
      boolean isKey =
          extent.stream().map(fact -> fact.args().get(column)).distinct().count() == extent.size();
      facts.add(term(isKey ? "determines" : "repeats", Forms.place(form, i)));
    }
  }

  /** Says which places share a value, and where each object stands that no other is like. */
  private void describeValues(List<Instance> start, List<Instance> wanted) {
    Map<Term, Set<Term>> roles =
        Instance.placesOfValues(Stream.concat(statics.stream(), start.stream()).toList());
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
    List<Map.Entry<Term, Set<Term>>> landmarks =
        roles.entrySet().stream()
            .filter(
                each ->
                    each.getKey() instanceof Atom && alike.getOrDefault(each.getValue(), 0L) == 1)
            .toList();
    if (landmarks.size() > MOST_LANDMARKS) {
      facts.add(Outline.bounded(Limit.PLACES));
    }
    landmarks.stream()
        .limit(MOST_LANDMARKS)
        .forEach(
            each ->
                each.getValue()
                    .forEach(
                        place ->
                            facts.add(term("standsAt", term("object", each.getKey()), place))));
    Instance.placesOfValues(wanted)
        .forEach(
            (value, own) ->
                own.forEach(
                    place ->
                        roles
                            .getOrDefault(value, Set.of())
                            .forEach(other -> facts.add(term("wantedFrom", place, other)))));
  }

  /** Says that the goal has a form and, if that has no facts yet, which values it wants there. */
  private void describeWanted(Instance fact) {
    facts.add(term("wanted", fact.form()));
    boolean isNew = fact.asTerm().isGround() && !facts.contains(term("holds", fact.form()));
    for (int i = 0; i < fact.args().size() && isNew; i++) {
      facts.add(term("wantedAt", fact.place(i), fact.args().get(i)));
    }
  }

  /**
   * Restates {@code (dependsOn (next P) (fluent Q))} and the like, of the forms of two predicates.
   */
  private void describeDependency(Term finding) {
    Term topic = finding.arg(0);
    Term source = finding.arg(1);
    if (source.arity() == 1 && !source.is("action", 1) && !source.arg(0).equals(topic.arg(0))) {
      for (Term one : named(topic.arg(0), topic.is("legal", 1))) {
        named(source.arg(0), false).forEach(other -> facts.add(term("dependsOn", one, other)));
      }
    }
  }

  private List<Term> named(Term symbol, boolean isMove) {
    return words.forms().stream()
        .filter(form -> Forms.symbol(form).equals(symbol) && form.is(Forms.MOVE, 2) == isMove)
        .toList();
  }
}
