package kindred.prolog;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import kindred.io.Position;
import kindred.prolog.Procedure.Entry;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Var;

/** The built-in predicates that read and change clauses. */
final class DatabasePredicates {
  private static final Position ASSERTED = Position.of("asserted");

  private DatabasePredicates() {}

  static void define(Library.Definitions define) {
    define.action("assertz", 1, (goal, prolog) -> add(goal.arg(0), false, prolog));
    define.action("asserta", 1, (goal, prolog) -> add(goal.arg(0), true, prolog));
    define.relation("retract", 1, inAnyModule(DatabasePredicates::retract));
    define.action(
        "retractall", 1, (goal, prolog) -> retractAll(Goals.unqualified(goal.arg(0)), prolog));
    define.relation("clause", 2, inAnyModule(DatabasePredicates::clause));
    define.relation("$clause", 3, DatabasePredicates::clauseWithOrigin);
    define.action(
        "dynamic",
        1,
        (g, p) -> Directives.predicates(g.arg(0)).forEach(p.clauses()::declareDynamic));
    define.action(
        "table", 1, (g, p) -> Directives.predicates(g.arg(0)).forEach(p.clauses()::declareTabled));
    define.test(
        "$defined",
        1,
        (g, p) ->
            p.clauses().isKnown(Indicator.of(g.arg(0))) && !Core.isFixed(Indicator.of(g.arg(0))));
    define.test("$dynamic", 1, (g, p) -> p.database().isDynamic(Indicator.of(g.arg(0))));
    define.test("$tabled", 1, (g, p) -> p.database().isTabled(Indicator.of(g.arg(0))));
    define.test("$known", 1, (g, p) -> p.knownPredicates().contains(Indicator.of(g.arg(0))));
    define.relation("current_predicate", 1, inAnyModule(DatabasePredicates::currentPredicate));
  }

  /** Lets a relation's first argument name a module, which is ignored. */
  private static Library.Relation inAnyModule(Library.Relation relation) {
    return (goal, prolog) -> {
      List<Term> args = new ArrayList<>(goal.args());
      args.set(0, Goals.unqualified(goal.arg(0)));
      Term bare = new Struct(goal.name(), args);
      return bare.equals(goal)
          ? relation.answers(goal, prolog)
          : relation
              .answers(bare, prolog)
              .flatMap(answer -> Substitution.EMPTY.unify(bare, answer).stream())
              .map(bindings -> bindings.apply(goal));
    };
  }

  private static Stream<Term> currentPredicate(Term goal, Prolog prolog) {
    return prolog.clauses().ownPredicates().stream()
        .map(predicate -> Struct.of(goal.name(), Errors.indicator(predicate)));
  }

  private static void add(Term term, boolean first, Prolog prolog) {
    Clause clause = Clause.of(Lists.variant(Goals.unqualified(term)), ASSERTED, prolog.source());
    makeDynamic(clause.predicate(), prolog);
    prolog.database().add(prolog.database().rulebase().stored(clause), first);
  }

  private static void makeDynamic(Indicator predicate, Prolog prolog) {
    if (prolog.database().procedure(Core.requireDefinable(predicate)) == null) {
      prolog.database().declareDynamic(predicate);
    }
  }

  private static Stream<Term> retract(Term goal, Prolog prolog) {
    Term given = goal.arg(0);
    boolean rule = given.is(":-", 2);
    Term pattern = rule ? given : Struct.of(":-", given, Clause.TRUE);
    Core.requireDefinable(Indicator.of(Expect.callable(pattern.arg(0))));
    Spliterator<Entry> known = stated(pattern.arg(0), prolog).spliterator();
    boolean few = known.hasCharacteristics(Spliterator.SIZED);
    Stream<Term> erased =
        StreamSupport.stream(known, false)
            .filter(
                entry -> unifiable(pattern, copy(entry, prolog)) && prolog.database().erase(entry))
            .map(
                entry ->
                    Struct.of("retract", rule ? copy(entry, prolog) : copy(entry, prolog).arg(0)));
    return few ? erased.toList().stream() : erased;
  }

  private static void retractAll(Term head, Prolog prolog) {
    makeDynamic(Indicator.of(Expect.callable(head)), prolog);
    stated(head, prolog)
        .filter(entry -> unifiable(head, copy(entry, prolog).arg(0)))
        .forEach(prolog.database()::erase);
  }

  private static Stream<Term> clause(Term goal, Prolog prolog) {
    Indicator predicate = Indicator.of(Expect.callable(goal.arg(0)));
    if (Core.isFixed(predicate) && prolog.database().procedure(predicate) == null) {
      throw Errors.permission("access", "private_procedure", Errors.indicator(predicate));
    }
    Expect.require(
        goal.arg(1) instanceof Var || Goals.isCallable(goal.arg(1)), "callable", goal.arg(1));
    return stated(goal.arg(0), prolog)
        .map(entry -> new Struct("clause", copy(entry, prolog).args()));
  }

  /** Answers {@code '$clause'(Head, Body, origin(Source, File, Line))} with clauses as stored. */
  private static Stream<Term> clauseWithOrigin(Term goal, Prolog prolog) {
    return entries(Expect.callable(goal.arg(0)), prolog)
        .map(
            entry -> {
              Clause clause = entry.clause;
              Position at = clause.position();
              Term origin =
                  Struct.of("origin", clause.source(), new Atom(at.file()), Int.of(at.line()));
              return prolog
                  .session()
                  .fresh(Struct.of("$clause", clause.head(), clause.body(), origin));
            });
  }

  private static Stream<Entry> stated(Term head, Prolog prolog) {
    return entries(prolog.database().rulebase().stored(head), prolog);
  }

  /**
   * Returns the entries that may match. If there is at most one the stream is sized, and leaves no
   * choice.
   */
  private static Stream<Entry> entries(Term head, Prolog prolog) {
    Iterator<Entry> entries = prolog.database().candidates(head, prolog.visible());
    List<Entry> only = entries.hasNext() ? List.of(entries.next()) : List.of();
    return Stream.concat(
        only.stream(),
        entries.hasNext()
            ? StreamSupport.stream(
                Spliterators.spliteratorUnknownSize(entries, Spliterator.ORDERED), false)
            : Stream.of());
  }

  private static Term copy(Entry entry, Prolog prolog) {
    Clause clause = prolog.database().rulebase().written(entry.clause);
    return prolog.session().fresh(Struct.of(":-", clause.head(), clause.body()));
  }

  private static boolean unifiable(Term a, Term b) {
    return Substitution.EMPTY.unify(a, b).isPresent();
  }
}
