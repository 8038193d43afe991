package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.explore.Imagination;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Sorts;
import kindred.learner.model.TransitionModel;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Makes a method of one move and its needs, with variables for objects. A need whose objects are
 * all known, or fixed by static facts, becomes a subtask. One that brings in a new object becomes a
 * subtask too if it was met for this move, and otherwise the condition that finds the object.
 */
final class MethodLifter {
  private static final int MOST_STATIC_CONDITIONS = 6;

  /** A method, and the needs that are its subtasks. */
  record Lifted(Term method, List<Need> subtasks) {}

  private final TransitionModel model;
  private final Program program;
  private final Term task;
  private final Term move;
  private final Term fact;
  private final List<Need> needs;
  private final List<Term> cited = new ArrayList<>();
  private final Set<Term> constants = new HashSet<>();

  /**
   * Takes the method's task, the move that it ends with, and the fact that the move is to change.
   */
  MethodLifter(Imagination imagination, Term task, Term move, Term fact, List<Need> needs) {
    this.task = task;
    this.move = move;
    this.fact = fact;
    model = imagination.model();
    program = model.program();
    this.needs =
        needs.stream()
            .sorted(
                Comparator.comparing((Need need) -> need.kind() == Need.Kind.COUNTER)
                    .thenComparing(
                        need -> Collections.disjoint(objectsOf(need.condition()), objectsOf(task)))
                    .thenComparingInt(Need::step))
            .toList();
    Stream.concat(
            model.clauses().stream().map(LearnedClause::clause),
            imagination.referee().clauses().stream())
        .forEach(this::consult);
    constants.removeAll(move.args());
    constants.removeAll(objectsOf(task));
    program
        .prolog()
        .answers(term("protagonist", new Var("Who")))
        .forEach(answer -> constants.add(answer.arg(0)));
  }

  /** Notes the objects that a clause on the move names, and the static facts that it asks for. */
  private void consult(Term clause) {
    Term head = clause.arg(0);
    Substitution.EMPTY
        .unify(head.arg(0), move)
        .flatMap(found -> head.arity() == 2 ? found.unify(head.arg(1), fact) : Optional.of(found))
        .ifPresent(
            found -> {
              for (Term goal : Conjunctions.goals(clause.arg(1))) {
                objectsOf(goal).stream().filter(Term::isGround).forEach(constants::add);
                cited.addAll(goal.is(Program.FACT, 1) ? found.apply(goal).args() : List.of());
              }
            });
  }

  /**
   * Returns the method that ends with some steps. If one of its subtasks is a free choice, a second
   * method follows that takes things as it finds them.
   */
  List<Lifted> variants(List<Term> ending) {
    Lifted full = lift(ending, true);
    Term condition = Strategy.condition(full.method());
    boolean isOpen =
        Terms.subterms(condition).stream().anyMatch(part -> part.name().equals(Sorts.TYPE_OF))
            || full.subtasks().stream()
                .anyMatch(need -> Indicator.of(need.condition().arg(0)).equals(Indicator.of(fact)));
    return isOpen ? List.of(full, lift(ending, false)) : List.of(full);
  }

  Lifted lift(List<Term> ending, boolean mayChoose) {
    Set<Term> known = new HashSet<>(constants);
    known.addAll(objectsOf(task));
    List<Need> subtasks = new ArrayList<>();
    List<Term> tests = new ArrayList<>();
    int firstChoice = Integer.MAX_VALUE;
    for (Need need : needs) {
      boolean isKnown =
          objectsOf(need.condition()).stream()
              .allMatch(
                  object ->
                      known.contains(object)
                          || (need.kind() != Need.Kind.COUNTER && isDetermined(object, known)));
      boolean isChoice = !isKnown && mayChoose && need.kind() == Need.Kind.DEDICATED;
      if (isChoice
          || (isKnown && need.kind() != Need.Kind.GIVEN)
          || !need.condition().is("true", 1)) {
        subtasks.add(need);
        firstChoice = isChoice ? Math.min(firstChoice, need.step()) : firstChoice;
      } else if (need.kind() != Need.Kind.COUNTER || need.step() < firstChoice) {
        tests.add(term(Program.HOLDS, need.condition().args()));
      }
      known.addAll(objectsOf(need.condition()));
    }
    subtasks.sort(Comparator.comparingInt(Need::step));
    List<Term> steps =
        Stream.concat(
                subtasks.stream().map(need -> term("achieve", need.condition())), ending.stream())
            .toList();
    return new Lifted(withVariables(tests, steps), subtasks);
  }

  /** Tells whether the move asks for a static relation that is a function to an object. */
  private boolean isDetermined(Term object, Set<Term> known) {
    return cited.stream()
        .filter(
            row ->
                row.arity() == 2
                    && row.args().contains(object)
                    && !row.name().equals(Sorts.TYPE_OF))
        .anyMatch(
            row -> {
              int key = 1 - row.args().indexOf(object);
              List<int[]> rows = program.staticFacts().getOrDefault(Indicator.of(row), List.of());
              return known.contains(row.arg(key))
                  && rows.stream().map(each -> each[key]).distinct().count() == rows.size();
            });
  }

  /** An object that nothing binds keeps its name if a subtask needs it, and is else left open. */
  private Term withVariables(List<Term> tests, List<Term> steps) {
    Set<Term> needed = objectsIn(steps.stream().filter(step -> step.is("achieve", 1)));
    List<Term> conditions = new ArrayList<>(tests);
    conditions.addAll(
        staticConditions(objectsIn(Stream.concat(Stream.of(task), tests.stream())), needed));
    conditions.addAll(typeConditions(conditions, needed));
    Set<Term> bound = objectsIn(Stream.concat(Stream.of(task), conditions.stream()));
    Map<Term, Term> variables = new HashMap<>();
    for (Term object :
        objectsIn(Stream.of(List.of(task), steps, conditions).flatMap(List::stream))) {
      if (!constants.contains(object)
          && (bound.contains(object) || !needed.contains(object))
          && !isAttribute(object, conditions, steps)) {
        variables.put(object, new Var("V" + variables.size()));
      }
    }
    return Strategy.method(
        Conjunctions.of(conditions.stream().map(part -> lifted(part, variables)).toList()),
        lifted(task, variables),
        steps.stream().map(part -> lifted(part, variables)).toList());
  }

  /**
   * Tells whether a value stands in just one predicate of the conditions, as a colour or a type.
   */
  private boolean isAttribute(Term object, List<Term> conditions, List<Term> steps) {
    return !objectsIn(Stream.concat(Stream.of(task), steps.stream())).contains(object)
        && conditions.stream()
                .filter(goal -> objectsOf(goal).contains(object))
                .map(goal -> goal.arg(0).name())
                .distinct()
                .count()
            == 1
        && conditions.stream()
            .noneMatch(goal -> goal.arg(0).arity() == 1 && goal.arg(0).arg(0).equals(object));
  }

  /**
   * Returns the static facts that the clauses ask for, as far as they are linked to some objects,
   * and a few on which open rules say that the move may depend.
   */
  private List<Term> staticConditions(Set<Term> tested, Set<Term> needed) {
    Set<Term> objects = new HashSet<>(tested);
    objects.addAll(needed);
    IntSet inView = new IntOpenHashSet(program.table().ids(objects));
    inView.addAll(IntList.of(program.table().ids(move.args())));
    List<Term> rows = new ArrayList<>();
    program
        .staticFacts()
        .forEach(
            (predicate, all) ->
                all.stream()
                    .filter(row -> row.length > 0 && Arrays.stream(row).allMatch(inView::contains))
                    .map(row -> term(predicate.name(), program.table().terms(row)))
                    .filter(row -> program.prolog().holds(term("isCondition", row)))
                    .forEach(rows::add));
    rows.sort(Comparator.comparingInt(row -> -row.arity()));
    List<Term> required = rows.stream().filter(this::isCited).toList();
    Set<Term> linked = new HashSet<>(objects);
    for (int round = 0; round < required.size(); round++) {
      required.stream()
          .filter(row -> !Collections.disjoint(row.args(), linked))
          .forEachOrdered(row -> linked.addAll(row.args()));
    }
    Stream<Term> suspected =
        rows.stream()
            .filter(row -> !isCited(row) && !Collections.disjoint(row.args(), objects))
            .filter(row -> program.prolog().holds(term("mayCondition", row, move, fact)))
            .limit(MOST_STATIC_CONDITIONS);
    return Stream.concat(required.stream().filter(row -> linked.containsAll(row.args())), suspected)
        .map(row -> term(Program.FACT, row))
        .toList();
  }

  private boolean isCited(Term row) {
    return cited.stream().anyMatch(goal -> Substitution.EMPTY.unify(goal, row).isPresent());
  }

  /**
   * Returns the types of the move's arguments, where the task and the conditions leave them open.
   */
  private List<Term> typeConditions(List<Term> conditions, Set<Term> needed) {
    List<Term> typed =
        Stream.concat(Stream.of(task), conditions.stream()).map(MethodLifter::unwrapped).toList();
    List<Term> types = new ArrayList<>();
    for (int i = 0; i < move.arity(); i++) {
      Term object = move.arg(i);
      List<Optional<Term>> declared =
          typed.stream()
              .filter(atom -> atom.args().contains(object))
              .map(
                  atom -> model.sorts().typeInFact(Indicator.of(atom), atom.args().indexOf(object)))
              .toList();
      model
          .sorts()
          .typeOf(Indicator.of(move), i)
          .filter(
              type ->
                  declared.isEmpty()
                      ? needed.contains(object)
                      : !declared.contains(Optional.of(type)))
          .ifPresent(
              type -> {
                constants.add(type);
                types.add(term(Program.FACT, term(Sorts.TYPE_OF, object, type)));
              });
    }
    return types;
  }

  /** The arguments of these are no objects, but conditions, facts or moves. */
  private static boolean isWrapper(Term term) {
    return term.arity() == 1
        && (Program.isWrapper(term)
            || Set.of("achieve", "true", "not", "doAction", Strategy.PREPARE)
                .contains(term.name()));
  }

  private static Term unwrapped(Term term) {
    return isWrapper(term) ? unwrapped(term.arg(0)) : term;
  }

  private static List<Term> objectsOf(Term term) {
    return unwrapped(term).args();
  }

  private static Set<Term> objectsIn(Stream<Term> terms) {
    return terms
        .flatMap(term -> objectsOf(term).stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Term lifted(Term term, Map<Term, Term> variables) {
    return term.arity() == 0
        ? term
        : term(
            term.name(),
            term.args().stream()
                .map(
                    arg ->
                        isWrapper(term) ? lifted(arg, variables) : variables.getOrDefault(arg, arg))
                .toList());
  }
}
