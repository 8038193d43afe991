package kindred.prolog;

import java.io.PrintWriter;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * A session with a {@link Rulebase}, for one thread.
 *
 * <p>{@link #answers}, {@link #first} and {@link #holds} run a goal on the rule evaluator when it
 * calls only tabled or dynamic predicates that are pure, and otherwise on tuProlog. {@link #solve}
 * is ordinary Prolog. All throw {@link InputException} when a goal raises an error.
 */
public final class Prolog {
  /** The part of the standard library that is written in Prolog. */
  public static final List<String> LIBRARY =
      Stream.of("lists", "pairs", "calls", "terms", "text", "output", "clauses")
          .map("prolog/library/%s.pl"::formatted)
          .toList();

  private static final Position ADDED = Position.of("added");

  private final Database database;
  private final Session session;
  private final Predicate<Clause> visible;
  private final Term source;
  private final Tables tables;
  private final Memo memo = new Memo(goal -> solve(Struct.of(Calls.RESOLVE, goal)));

  Prolog(Rulebase rulebase, Session session) {
    this(new Database(rulebase), session, new Atom("user"), clause -> true);
    tables.adopt(rulebase.pureRules());
  }

  private Prolog(Database database, Session session, Term source, Predicate<Clause> visible) {
    this.source = source;
    this.database = database;
    this.session = session;
    this.visible = visible;
    this.tables = new Tables(database, visible, session::use);
    database.watch(tables);
  }

  /** Returns the distinct instances of a goal that hold. */
  public List<Term> answers(Term goal) {
    return tables
        .engineFor(goal)
        .map(engine -> engine.answers(goal))
        .orElseGet(() -> solve(goal).stream().map(Lists::variant).distinct().toList());
  }

  /** Returns the first instance of a goal that holds. */
  public Optional<Term> first(Term goal) {
    return tables
        .engineFor(goal)
        .map(engine -> engine.answers(goal).stream())
        .orElseGet(() -> solve(goal).stream())
        .findFirst();
  }

  /** Tells whether some instance of a goal holds. */
  public boolean holds(Term goal) {
    return tables
        .engineFor(goal)
        .map(engine -> engine.holds(goal))
        .orElseGet(() -> solve(goal).hasNext());
  }

  /** Runs a goal as a top level does: on demand, and with an answer for each proof. */
  public Answers solve(Term goal) {
    return new Answers(new Solver(this, goal));
  }

  /** Adds a ground fact of a dynamic predicate after its clauses, unless it was added before. */
  public void add(Term fact) {
    Clause clause = input(fact, Indicator.of(fact));
    if (database.added(fact).isEmpty()) {
      database.add(clause, false);
    }
  }

  /** Removes a fact that was added, if it is there. */
  public void remove(Term fact) {
    database.added(input(fact, Indicator.of(fact)).head()).forEach(database::erase);
  }

  /** Replaces all the facts that were added to a dynamic predicate. Its theories' clauses stay. */
  public void replace(Indicator dynamic, Collection<? extends Term> facts) {
    requireDynamic(dynamic);
    database.replaceAdded(dynamic, facts.stream().map(fact -> input(fact, dynamic)).toList());
  }

  /** Returns where the clauses of the user's theories that have given an answer stand. */
  public List<Position> usedClauses() {
    return session.usedClauses.stream().sorted().toList();
  }

  /** Tells whether {@link #answers} runs a goal on the rule evaluator. */
  public boolean isPure(Term goal) {
    return tables.engineFor(goal).isPresent();
  }

  /** Returns the clauses, to read and change. */
  public Clauses clauses() {
    return new Clauses(this);
  }

  /**
   * Returns a view of this session whose goals see only some clauses, and assert theirs with a
   * given source. Which clauses are visible must not change while the view is in use.
   */
  public Prolog view(Term source, Predicate<Clause> visible) {
    return new Prolog(database, session, source, visible);
  }

  /**
   * Returns a session that has the clauses of some theories in place of this one's. It shares the
   * Java predicates, the output, the operators and the record of which user's clauses were used.
   */
  public Prolog sibling(List<Theory> builtIn) {
    Library same =
        define ->
            database
                .rulebase()
                .relations()
                .forEach((each, relation) -> define.relation(each.name(), each.arity(), relation));
    return new Prolog(Rulebase.of(builtIn, List.of(), List.of(same)), session);
  }

  /** Returns the source that the clauses asserted here are given. */
  public Term source() {
    return source;
  }

  /** Returns where goals print. */
  public PrintWriter out() {
    return session.out;
  }

  /** Returns the notation with this session's operators. */
  public Notation notation() {
    return session.notation;
  }

  private Clause input(Term fact, Indicator predicate) {
    requireDynamic(predicate);
    if (!fact.isGround() || !fact.is(predicate.name(), predicate.arity())) {
      throw new InputException(fact + " is not a ground fact of " + predicate);
    }
    return new Clause(fact, Clause.TRUE, ADDED, source);
  }

  private void requireDynamic(Indicator predicate) {
    if (!database.isDynamic(predicate)) {
      throw new InputException(predicate + " is not declared dynamic");
    }
  }

  /** Runs the goal directives of the rulebase's theories, each of which must succeed. */
  public void runDirectives() {
    database.rulebase().goals().forEach(this::run);
  }

  /** Runs a directive, which must succeed. */
  void run(Sentence directive) {
    try {
      if (!solve(directive.term()).hasNext()) {
        String goal = notation().print(directive.term());
        throw new InputException(directive.position(), "this directive failed: " + goal);
      }
    } catch (PrologException e) {
      throw new InputException(directive.position(), e.getMessage(), e);
    }
  }

  /** Tells whether a goal is one call of a tabled predicate. */
  boolean isTabled(Term goal) {
    Procedure own = Goals.isCallable(goal) ? database.procedure(Indicator.of(goal)) : null;
    return own != null && !own.isHidden() && database.isTabled(Indicator.of(goal));
  }

  /** Returns the answers to a goal of a tabled predicate. */
  Stream<Term> tabled(Term goal) {
    memo.forgetUnless(database.version());
    return tables
        .engineFor(Indicator.of(goal))
        .map(engine -> engine.answers(goal).stream())
        .orElseGet(() -> memo.answers(goal))
        .map(session::fresh);
  }

  /** Returns every predicate that a goal could call. */
  public Set<Indicator> knownPredicates() {
    Set<Indicator> known = new HashSet<>(database.predicates());
    known.addAll(database.rulebase().relations().keySet());
    known.addAll(Builtins.predicates());
    return known;
  }

  Database database() {
    return database;
  }

  Session session() {
    return session;
  }

  Predicate<Clause> visible() {
    return visible;
  }
}
