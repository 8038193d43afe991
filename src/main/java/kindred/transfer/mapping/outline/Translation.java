package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Sorts;
import kindred.learner.outline.Forms;
import kindred.learner.strategy.Strategy;
import kindred.term.Grounding;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * Puts a clause or a part of a strategy in the target's terms (Hinrichs and Forbus 2011, Figure 13,
 * steps 4 and 5). A place that only the target has is a skolem, and is resolved to the argument of
 * the move that fits it, to a count, or to what the goal wants there. An argument that only the
 * source's move has is found in the state, by that move's precondition.
 */
final class Translation {
  private static final Set<String> MOVE_WRAPPERS =
      Set.of("adds", "deletes", "legal", Program.DOES, "doAction", "prepareFor");

  private final Renaming renaming;
  private final Set<Term> outline;
  private final Set<String> symbols;
  private final UnaryOperator<Term> ofValues;
  private @Nullable Term move;
  private @Nullable Term action;
  private int skolems;

  /**
   * Takes the target's outline, and the source's symbols, none of which may be left in a result.
   *
   * @param ofValues rewrites a compound that stands inside a fact or a move, if it can
   */
  Translation(
      Renaming renaming, List<Term> outline, Set<String> symbols, UnaryOperator<Term> ofValues) {
    this.renaming = renaming;
    this.outline = new LinkedHashSet<>(outline);
    this.symbols = symbols;
    this.ofValues = ofValues;
  }

  /** Translates one piece of knowledge, given the source's clauses for {@code legal/1}. */
  Stream<Term> of(Term knowledge, List<Term> preconditions) {
    move = null;
    action = null;
    skolems = 0;
    Optional<Term> own =
        Terms.subterms(knowledge).stream()
            .filter(part -> part.arity() > 0 && MOVE_WRAPPERS.contains(part.name()))
            .map(part -> part.arg(0))
            .reduce((first, last) -> last);
    own.ifPresent(this::settleMove);
    Term result =
        knowledge.is(":-", 2)
            ? clause(knowledge.arg(0), Conjunctions.goals(knowledge.arg(1)), preconditions)
            : Strategy.isMethod(knowledge) ? method(knowledge) : rewrite(knowledge, false);
    return new CountedFlags()
        .expand(result)
        .filter(this::isWhole)
        .filter(Translation::isSafe)
        .map(each -> Grounding.withVariables(Grounding.grounded(each)));
  }

  private void settleMove(Term own) {
    renaming
        .partnerOf(own, true)
        .ifPresent(
            partner -> {
              move = rewrite(own, true);
              action = partner.form();
            });
  }

  private Term clause(Term head, List<Term> goals, List<Term> preconditions) {
    Stream<Term> body =
        head.is("legal", 1)
            ? Stream.concat(kept(goals.stream().filter(goal -> !isTypeTest(goal))), typeTests())
            : Stream.concat(
                kept(binders(head, preconditions)),
                goals.stream()
                    .map(goal -> rewrite(goal, false))
                    .filter(goal -> isWhole(goal) || !isTypeTest(goal)));
    return term(":-", rewrite(head, false), Conjunctions.of(body.distinct().toList()));
  }

  private static boolean isTypeTest(Term goal) {
    return goal.is(Program.FACT, 1) && goal.arg(0).name().equals(Sorts.TYPE_OF);
  }

  /**
   * Returns the goals that find the arguments which a move's partner lacks: those of its
   * precondition or, without one, the fact that it deletes.
   */
  private Stream<Term> binders(Term head, List<Term> preconditions) {
    Set<Term> lost = new HashSet<>(Terms.variables(head.arg(0)));
    lost.retainAll(Terms.variables(head.arg(head.arity() - 1)));
    Terms.variables(rewrite(head.arg(0), true)).forEach(lost::remove);
    if (preconditions.isEmpty() && !lost.isEmpty() && head.is(LearnedClause.DELETES, 2)) {
      return Stream.of(term(Program.HOLDS, head.arg(1)));
    }
    return preconditions.stream()
        .map(
            clause ->
                Terms.mapLeaves(
                    clause, leaf -> leaf instanceof Var ? new Var("Of" + leaf.name()) : leaf))
        .flatMap(
            clause ->
                Substitution.EMPTY
                    .unify(clause.arg(0).arg(0), head.arg(0))
                    .map(found -> found.apply(clause.arg(1)))
                    .stream())
        .limit(1)
        .flatMap(body -> Conjunctions.goals(body).stream())
        .filter(
            goal ->
                goal.is(Program.HOLDS, 1) && !Collections.disjoint(Terms.variables(goal), lost));
  }

  private Stream<Term> typeTests() {
    Term typed = move;
    Term form = action;
    return typed == null || form == null
        ? Stream.of()
        : IntStream.range(0, typed.arity())
            .boxed()
            .flatMap(
                i ->
                    sortOf(Forms.place(form, i))
                        .map(sort -> term(Program.FACT, term(Sorts.TYPE_OF, typed.arg(i), sort)))
                        .stream());
  }

  private Optional<Term> sortOf(Term place) {
    List<Term> sorts = about("takes", place).map(fact -> fact.arg(1).arg(0)).toList();
    return sorts.stream().filter(only -> sorts.size() == 1).findFirst();
  }

  /** A method loses the conditions and subtasks that the target has no words for. */
  private Term method(Term method) {
    List<Term> steps = Strategy.steps(method);
    Term task =
        Strategy.isTop(method)
            ? term("winGame", term("player"))
            : rewrite(Strategy.task(method), false);
    return Strategy.method(
        Conjunctions.of(
            kept(Conjunctions.goals(Strategy.condition(method)).stream())
                .filter(goal -> !isMiscast(goal, task))
                .toList()),
        task,
        steps.stream()
            .map(step -> rewrite(step, false))
            .filter(step -> isWhole(step) || !step.is("achieve", 1))
            .toList());
  }

  /**
   * Tells whether a static test asks of a task's object what holds of nothing that stands in its
   * place.
   */
  private boolean isMiscast(Term goal, Term task) {
    if (!goal.is(Program.FACT, 1)
        || isTypeTest(goal)
        || !task.is("achieve", 1)
        || !task.arg(0).is("true", 1)) {
      return false;
    }
    Term test = goal.arg(0);
    Term fact = task.arg(0).arg(0);
    Term form = Forms.of(Forms.FLUENT, fact);
    IntPredicate isApart =
        i ->
            Stream.of("overlaps", "wantedFrom")
                .noneMatch(
                    relation ->
                        outline.contains(
                            term(
                                relation,
                                Forms.place(form, fact.args().indexOf(test.arg(i))),
                                Forms.place(Forms.of(Forms.STATIC, test), i))));
    return outline.contains(term("holds", form))
        && fact.args().containsAll(test.args())
        && IntStream.range(0, test.arity()).anyMatch(isApart);
  }

  private Stream<Term> kept(Stream<Term> goals) {
    return goals.map(goal -> rewrite(goal, false)).filter(this::isWhole);
  }

  private boolean isWhole(Term term) {
    return Terms.subterms(term).stream().noneMatch(part -> symbols.contains(part.name()));
  }

  /** Tells whether every variable that a clause concludes with, or compares, gets a value. */
  private static boolean isSafe(Term result) {
    if (!result.is(":-", 2) || result.arg(0).is("replaces", 2)) {
      return true;
    }
    Term head = result.arg(0);
    Set<Term> bound = new HashSet<>(head.arity() == 2 ? Terms.variables(head.arg(0)) : List.of());
    Set<Term> needed = new HashSet<>(Terms.variables(head.arg(head.arity() - 1)));
    for (Term goal : Conjunctions.goals(result.arg(1))) {
      (goal.is("\\=", 2) ? needed : goal.is("\\+", 1) ? new HashSet<Term>() : bound)
          .addAll(Terms.variables(goal));
    }
    return bound.containsAll(needed);
  }

  private Term rewrite(Term part, boolean isMove) {
    if (part instanceof Var) {
      return part;
    }
    Optional<Renaming.Partner> partner = renaming.partnerOf(part, isMove);
    if (partner.isEmpty()) {
      boolean wrapsMove = MOVE_WRAPPERS.contains(part.name());
      return part.arity() == 0 || symbols.contains(part.name())
          ? value(part)
          : term(
              part.name(),
              IntStream.range(0, part.arity())
                  .mapToObj(i -> rewrite(part.arg(i), wrapsMove && i == 0))
                  .toList());
    }
    Term form = partner.get().form();
    List<Term> args = new ArrayList<>();
    for (int from : partner.get().order()) {
      Term place = Forms.place(form, args.size());
      args.add(
          from != Renaming.UNFILLED
              ? value(part.arg(from))
              : isMove ? new Var("Own" + args.size()) : resolved(place));
    }
    return args.isEmpty() ? form.arg(0) : term(form.arg(0).name(), args);
  }

  private Term value(Term value) {
    return value instanceof Var
        ? value
        : renaming.objects().getOrDefault(value, ofValues.apply(value));
  }

  /**
   * Returns the move's argument that has stood at a place, or its only one of that sort, or else
   * what the outline says of the place.
   */
  private Term resolved(Term place) {
    for (String relation : List.of("brings", "binds", "removes", "sameSort", "subsort")) {
      Term form = action;
      int[] fitting =
          form == null
              ? new int[0]
              : IntStream.range(0, Forms.arity(form))
                  .filter(i -> outline.contains(term(relation, Forms.place(form, i), place)))
                  .toArray();
      if (move != null && fitting.length == 1) {
        return move.arg(fitting[0]);
      }
    }
    List<Term> wanted = about("wantedAt", place).map(fact -> fact.arg(1)).toList();
    return about("countsBy", place)
        .map(CountedFlags::marker)
        .findFirst()
        .orElseGet(() -> wanted.size() == 1 ? wanted.get(0) : new Var("Skolem" + skolems++));
  }

  private Stream<Term> about(String relation, Term place) {
    return outline.stream()
        .filter(fact -> fact.name().equals(relation) && fact.arg(0).equals(place));
  }
}
