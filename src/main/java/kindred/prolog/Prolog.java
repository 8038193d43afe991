package kindred.prolog;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.prolog.classic.ClassicSolver;
import kindred.prolog.engine.Session;
import kindred.prolog.engine.View;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Template;
import kindred.prolog.store.Database;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.StandardLibrary;
import kindred.prolog.store.StoredClause;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * A session with a {@link Rulebase}, for one thread. Its queries throw {@link InputException} when
 * a goal raises an error. Tables last from one query to the next, until a predicate that they
 * called changes.
 */
public final class Prolog {
  /** The part of the standard library that is written in Prolog. */
  public static final List<String> LIBRARY = StandardLibrary.files();

  private static final Position ADDED = Position.of("added");

  private final Rulebase rulebase;
  private final Database database;
  private final Session session;
  private final View view;

  Prolog(Rulebase rulebase, Session session) {
    this(rulebase, new Database(rulebase.image(), session), new Atom("user"), null);
  }

  private Prolog(
      Rulebase rulebase, Database database, Term source, @Nullable Predicate<Clause> visible) {
    this.rulebase = rulebase;
    this.database = database;
    this.session = database.session;
    this.view = new View(this, database, source, visible);
  }

  /**
   * Returns the distinct instances of a goal that hold. Open variables are {@code _G0} and so on.
   */
  public List<Term> answers(Term goal) {
    return answers(goal, Integer.MAX_VALUE);
  }

  /** Returns the first of them, up to some number. */
  public List<Term> answers(Term goal, int most) {
    Set<Template> distinct = new LinkedHashSet<>();
    Answers answers = solve(goal);
    while (distinct.size() < most && answers.advance()) {
      distinct.add(answers.variant());
    }
    answers.stop();
    Scope scope = new Scope(session::newName);
    List<Term> terms = new ArrayList<>(distinct.size());
    distinct.forEach(answer -> terms.add(scope.term(answer.pattern())));
    return Collections.unmodifiableList(terms);
  }

  /** Returns the first instance of a goal that holds. */
  public Optional<Term> first(Term goal) {
    Answers answers = solve(goal);
    Optional<Term> first = answers.hasNext() ? Optional.of(answers.next()) : Optional.empty();
    answers.stop();
    return first;
  }

  /** Tells whether some instance of a goal holds. */
  public boolean holds(Term goal) {
    Answers answers = solve(goal);
    boolean proved = answers.advance();
    answers.stop();
    return proved;
  }

  /** Runs a goal as a top level does: on demand, and with an answer for each proof. */
  public Answers solve(Term goal) {
    return solve(goal, goal);
  }

  /** Runs a goal in the same way, but gives instances of a template that shares its variables. */
  public Answers solve(Term template, Term goal) {
    return new Answers(view, template, goal);
  }

  /** Adds a ground fact of a dynamic predicate after its clauses, unless it was added before. */
  public void add(Term fact) {
    DefinedPredicate predicate = dynamic(Indicator.of(fact));
    StoredClause clause = StoredClause.of(input(fact, predicate.indicator));
    if (database.added(predicate, clause.head).isEmpty()) {
      database.add(predicate, clause, false);
    }
  }

  /** Replaces all the facts that were added to a dynamic predicate. Its theories' clauses stay. */
  public void replace(Indicator dynamic, Collection<? extends Term> facts) {
    DefinedPredicate predicate = dynamic(dynamic);
    List<Clause> clauses = new ArrayList<>(facts.size());
    new LinkedHashSet<>(facts).forEach(fact -> clauses.add(input(fact, dynamic)));
    database.replaceAdded(predicate, clauses);
  }

  /** Returns where the clauses of the user's theories that have given an answer stand. */
  public List<Position> usedClauses() {
    return session.usedClauses.stream().sorted().toList();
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
    return new Prolog(rulebase, database, source, visible);
  }

  /**
   * Returns a session that has the clauses of some theories in place of this one's. It shares the
   * Java predicates, the output, the operators and the record of which user's clauses were used.
   */
  public Prolog sibling(List<Theory> builtIn) {
    Library same =
        define ->
            database
                .image
                .relations()
                .forEach((each, relation) -> define.relation(each.name(), each.arity(), relation));
    return new Prolog(Rulebase.of(builtIn, List.of(), List.of(same)), session);
  }

  /**
   * Lets goals write and delete files, and read a standard input. Until then they can do neither.
   */
  public void trust(BufferedReader input) {
    session.streams.allowWriting();
    session.streams.userInput.continueWith(input);
  }

  /**
   * Has tuProlog's own solver resolve this session's clauses from now on. It is the slow reference.
   */
  public void useClassicSolver() {
    database.linker().substitute(new ClassicSolver());
  }

  /** Returns the source that the clauses asserted here are given. */
  public Term source() {
    return view.source;
  }

  /** Returns where goals print. */
  public PrintWriter out() {
    return session.streams.output.writer;
  }

  /** Returns the notation with this session's operators. */
  public Notation notation() {
    return session.notation;
  }

  private Clause input(Term fact, Indicator predicate) {
    if (!fact.isGround() || !fact.is(predicate.name(), predicate.arity())) {
      throw new InputException(fact + " is not a ground fact of " + predicate);
    }
    return new Clause(fact, Clause.TRUE, ADDED, view.source);
  }

  private DefinedPredicate dynamic(Indicator predicate) {
    DefinedPredicate definition = database.find(predicate);
    if (definition == null || !definition.isDynamic()) {
      throw new InputException(predicate + " is not declared dynamic");
    }
    return definition;
  }

  /** Runs the goal directives of the rulebase's theories, each of which must succeed. */
  public void runDirectives() {
    Notation before = session.notation;
    rulebase.goals().forEach(this::run);
    restoreQuotes(before);
  }

  /** Ends the scope of a file's setting of {@code double_quotes}. */
  void restoreQuotes(Notation before) {
    session.notation = session.notation.withDoubleQuotes(new Atom(before.doubleQuotes()));
  }

  /** Runs a directive, which must succeed. */
  void run(Sentence directive) {
    if (!test(directive)) {
      String goal = notation().print(directive.term());
      throw new InputException(directive.position(), "this directive failed: " + goal);
    }
  }

  /** Tells whether the goal of a directive succeeds. An error is given the directive's place. */
  boolean test(Sentence directive) {
    try {
      return holds(directive.term());
    } catch (PrologException e) {
      throw new InputException(directive.position(), e.getMessage(), e);
    }
  }

  /** Returns every predicate that a goal could call. */
  public Set<Indicator> knownPredicates() {
    return database.linker().known();
  }

  View view() {
    return view;
  }
}
