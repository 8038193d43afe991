package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.learner.model.Limit;
import kindred.term.Grounding;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.OpenRules;

/**
 * The part of an outline that open rules give of the actions: what each asks of a state, and which
 * forms it may change. An object that a move's conditions find, such as the thing in the hand that
 * it names, is one more place of the action (a deictic reference; Pasula, Zettlemoyer and Kaelbling
 * 2007), so it does not matter which objects an author has a move name.
 */
final class ActionFindings {
  /** An action has no places but its arguments if it would have more than this. */
  private static final int MOST_PLACES = 8;

  /** An action, with its variables at its places, and what it asks of them. */
  private record Schema(Instance move, List<Term> needed, List<Term> barring) {}

  private final List<Term> conditions;
  private final List<Term> influences;
  private final Set<Term> steps;
  private final List<Schema> schemas = new ArrayList<>();

  ActionFindings(List<Term> findings) {
    conditions = findings.stream().filter(found -> found.is("conditionsOf", 3)).toList();
    influences =
        findings.stream()
            .filter(found -> found.is("mayAdd", 2) || found.is("mayDelete", 2))
            .toList();
    steps =
        findings.stream()
            .filter(
                found ->
                    (found.is("heading", 3)
                            && !found.args().subList(1, 3).equals(List.of(Int.of(0), Int.of(0))))
                        || found.is("namesCell", 3))
            .map(found -> term(found.arg(0).name()))
            .collect(Collectors.toSet());
  }

  /** Returns the findings {@code mayAdd} and {@code mayDelete}. */
  List<Term> influences() {
    return influences;
  }

  /** Returns the fluents that the conditions of legality mention. */
  Stream<Term> mentions() {
    return conditions.stream()
        .flatMap(
            found ->
                Stream.concat(
                    items(found.arg(1)).stream()
                        .filter(goal -> goal.is(Program.HOLDS, 1))
                        .map(goal -> goal.arg(0)),
                    items(found.arg(2)).stream()));
  }

  /**
   * Returns an action's declaration with all its places and, if one finding covers it, its
   * conditions.
   */
  Stream<Term> declare(Term form) {
    Term general = Instance.general(form).written();
    Optional<Term> covering =
        conditions.stream()
            .flatMap(
                found ->
                    Substitution.EMPTY
                        .unify(found.arg(0), general)
                        .map(same -> same.apply(found))
                        .stream())
            .filter(found -> Grounding.grounded(found.arg(0)).equals(Grounding.grounded(general)))
            .findFirst();
    if (covering.isEmpty()) {
      return Stream.of(term("declared", form));
    }
    Term found = covering.get();
    List<Term> needed = items(found.arg(1)).stream().filter(Program::isWrapper).toList();
    List<Term> objects = List.copyOf(Terms.variables(term("of", found.arg(0), Terms.list(needed))));
    List<Term> variables =
        List.copyOf(Terms.variables(term("of", Terms.list(objects), found.arg(1))));
    Term full = objects.size() <= MOST_PLACES ? Forms.withArity(form, objects.size()) : form;
    schemas.add(
        new Schema(
            new Instance(full, objects.subList(0, Forms.arity(full))),
            needed,
            items(found.arg(2))));
    Term goals =
        Terms.mapLeaves(
            found.arg(1),
            leaf ->
                leaf instanceof Var
                    ? term("argument", Int.of(variables.indexOf(leaf) + 1L))
                    : leaf);
    return Stream.concat(
        Stream.of(term("declared", full), term("asks", full, goals)),
        objects.size() > Forms.arity(full)
            ? Stream.of(Outline.bounded(Limit.PLACES))
            : Stream.of());
  }

  /**
   * Returns what the declared actions need and what bars them, and where their objects then stand.
   */
  Stream<Term> preconditions(Lexicon words) {
    return schemas.stream()
        .flatMap(
            schema -> {
              Instance move = schema.move();
              Stream<Term> needs =
                  needs(schema, words).stream()
                      .flatMap(
                          fact ->
                              Stream.of(
                                      Stream.of(term("needs", move.form(), fact.form())),
                                      move.links("binds", fact),
                                      move.links("requires", fact))
                                  .flatMap(some -> some));
              Stream<Term> bars =
                  words.facts(schema.barring()).stream()
                      .flatMap(
                          fact ->
                              Stream.concat(
                                  Stream.of(term("forbids", move.form(), fact.form())),
                                  move.links("bars", fact)));
              return Stream.of(Stream.of(term("offered", move.form())), needs, bars)
                  .flatMap(some -> some);
            });
  }

  private static List<Instance> needs(Schema schema, Lexicon words) {
    return words.facts(schema.needed().stream().map(goal -> goal.arg(0)).toList());
  }

  /**
   * Returns the signs of influence among the forms, the constants that actions write, and which are
   * steps on a board.
   */
  Set<Term> effects(Lexicon words) {
    Set<Term> facts = new LinkedHashSet<>();
    List<Term> actions =
        words.forms().stream()
            .filter(form -> form.is(Forms.MOVE, 2) && !influences.isEmpty())
            .toList();
    actions.forEach(action -> facts.add(term("analysed", action)));
    actions.stream()
        .filter(action -> steps.contains(Forms.symbol(action)))
        .forEach(action -> facts.add(term("steps", action)));
    for (Term influence : influences) {
      boolean adds = influence.is("mayAdd", 2);
      for (Term form : changed(influence.arg(1), words)) {
        if (adds && influence.arg(0).equals(OpenRules.ANYTHING)) {
          facts.add(term("drifts", form));
        }
        for (Term action : actions) {
          if (Forms.fit(influence.arg(0), Forms.template(action))
              && (adds || !needsAnotherView(action, form, words))) {
            facts.add(term(influence.name(), action, form));
            facts.addAll(adds ? constants(action, form, influence.arg(1)) : List.of());
          }
        }
      }
    }
    return facts;
  }

  /**
   * Returns the forms that a kind of fact may be of: the view whose value it names, or else any.
   */
  private static List<Term> changed(Term kind, Lexicon words) {
    List<Term> own = words.facts(List.of(kind)).stream().map(Instance::form).toList();
    boolean isNamed = Forms.value(own.get(0)).isPresent();
    return words.forms().stream()
        .filter(form -> form.is(Forms.FLUENT, 2) && Forms.fit(kind, Forms.template(form)))
        .filter(form -> own.contains(form) || !isNamed)
        .toList();
  }

  /** Tells whether an action asks for another value of a variable, and not for this one. */
  private boolean needsAnotherView(Term action, Term form, Lexicon words) {
    List<Term> needed =
        schemas.stream()
            .filter(schema -> schema.move().form().equals(action))
            .flatMap(schema -> needs(schema, words).stream())
            .map(Instance::form)
            .toList();
    return needed.stream().anyMatch(other -> words.alternatives(other).contains(form))
        && !needed.contains(form);
  }

  private static List<Term> constants(Term action, Term form, Term kind) {
    List<Term> values =
        kind.equals(OpenRules.ANYTHING) ? List.of() : Instance.of(form, kind).args();
    return IntStream.range(0, values.size())
        .filter(i -> !values.get(i).equals(OpenRules.ANYTHING))
        .mapToObj(i -> term("writes", action, Forms.place(form, i), values.get(i)))
        .toList();
  }

  private static List<Term> items(Term list) {
    return Terms.items(list).orElse(List.of());
  }
}
