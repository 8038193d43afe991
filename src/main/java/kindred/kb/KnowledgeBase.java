package kindred.kb;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Output;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.prolog.Clause;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Clauses in microtheories, with a hierarchy that works in inference. For one thread.
 *
 * <p>{@link #prolog} sees every microtheory. {@link #within} one, a goal sees only that, its {@code
 * genlMt} ancestors and {@code BaseKB}.
 */
public final class KnowledgeBase {
  /** The theory of {@code isa}, {@code genls}, {@code genlPreds} and {@code genlMt}. */
  public static final String THEORY = "prolog/hierarchy.pl";

  static final Term BASE = new Atom("BaseKB");

  private static final String ONTOLOGY = "kb/ontology.krf";
  private static final int MOST_FAULTS = 20;

  private record View(Set<Term> seen, Prolog prolog) {}

  private final Map<Term, View> views = new HashMap<>();
  private final PrintWriter err;
  private final Prolog prolog;
  private final Loader loader;
  private final Inheritance inheritance;
  private final TypeCheck review;

  /**
   * Makes a knowledge base that holds the ontology and the clauses of some theories, among which
   * {@link #THEORY} must be. Call {@code prolog().runDirectives()} once the libraries are ready.
   */
  public KnowledgeBase(
      List<Theory> builtIn,
      List<Theory> user,
      Library library,
      List<Format> formats,
      PrintWriter out,
      PrintWriter err) {
    this.err = err;
    prolog = Rulebase.of(builtIn, user, List.of(library, this::define)).prepare(out, err);
    loader = new Loader(prolog, formats, this::warn);
    inheritance = new Inheritance(prolog);
    review = new TypeCheck(prolog);
    prolog.clauses().onAdd(this::note);
    clauses(prolog).toList().forEach(this::note);
    loader.add(Logic.read(Text.bundled(ONTOLOGY), BASE));
  }

  private void note(Clause clause) {
    loader.note(clause);
    review.note(clause);
    inheritance.note(clause);
  }

  /** Returns the session that sees everything, and asserts into the microtheory {@code user}. */
  public Prolog prolog() {
    return prolog;
  }

  /** Returns the session that sees what a microtheory does now, and asserts into it. */
  public Prolog within(Term microtheory) {
    Set<Term> seen =
        new HashSet<>(List.of(microtheory, BASE, Inheritance.SOURCE, Clause.USER, Clause.BUILT_IN));
    prolog
        .answers(Struct.of("genlMt", microtheory, new Var("General")))
        .forEach(link -> seen.add(link.arg(1)));
    View view = views.get(microtheory);
    if (view == null || !view.seen.equals(seen)) {
      view = new View(seen, prolog.view(microtheory, clause -> seen.contains(clause.source())));
      views.put(microtheory, view);
    }
    return view.prolog;
  }

  /** Loads a file, in place of what it held if it was loaded before. */
  public Source load(Path file) {
    return loader.load(file);
  }

  /** Returns the files that have been loaded. */
  public List<Source> sources() {
    return loader.sources();
  }

  /** Replaces all that a microtheory holds. */
  public void store(Term microtheory, List<Clause> clauses) {
    prolog.clauses().removeIf(clause -> clause.source().equals(microtheory));
    clauses.forEach(prolog.clauses()::add);
  }

  /** Returns the clauses that are stated in a microtheory itself. */
  public List<Clause> contents(Term microtheory) {
    return clauses(prolog).filter(clause -> clause.source().equals(microtheory)).toList();
  }

  /** Returns the microtheories that hold a clause, or belong to a file. */
  List<Term> microtheories() {
    Stream<Term> stated = clauses(prolog).filter(KnowledgeBase::isStated).map(Clause::source);
    return Stream.of(
            Stream.of(BASE, prolog.source()), sources().stream().map(Source::microtheory), stated)
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  /** Returns a microtheory's name, or throws {@link InputException} with the nearest if unknown. */
  public Term require(Term microtheory) {
    List<Term> known = microtheories();
    if (!known.contains(Expect.ground(microtheory))) {
      List<String> names = known.stream().map(prolog.notation()::print).toList();
      String name = prolog.notation().print(microtheory);
      throw new InputException(
          "unknown microtheory %s; did you mean %s?"
              .formatted(name, Spelling.nearest(name, names).orElseThrow()));
    }
    return microtheory;
  }

  /** Saves all that has been loaded, asserted or learned, in a form that {@link #load} reads. */
  public void save(Path file) {
    Output.ofSession().write(file, Snapshot.write(prolog, KnowledgeBase::isStated));
  }

  /** Warns of the facts, among those added since last time, that break a declaration. */
  public void review() {
    List<String> faults = review.faults();
    faults.stream().limit(MOST_FAULTS).forEach(this::warn);
    if (faults.size() > MOST_FAULTS) {
      warn("and %d more such faults".formatted(faults.size() - MOST_FAULTS));
    }
  }

  /** Returns every clause that a session sees and that is not built in. */
  public static Stream<Clause> clauses(Prolog view) {
    return view.clauses().ownPredicates().stream()
        .flatMap(predicate -> view.clauses().of(predicate).stream());
  }

  /** Tells whether a clause was loaded, asserted or learned, rather than supplied by Kindred. */
  public static boolean isStated(Clause clause) {
    return !clause.isOriginal()
        && !clause.source().equals(Inheritance.SOURCE)
        && !(clause.source().equals(BASE) && clause.position().file().equals(ONTOLOGY));
  }

  /** Gives the user a warning. */
  public void warn(String warning) {
    err.println("warning: " + warning);
    err.flush();
  }

  private void define(Library.Definitions define) {
    define.relation("ist", 2, (goal, caller) -> ist(goal.arg(0), goal.arg(1)));
    define.values("microtheory", 1, (goal, caller) -> microtheories().stream());
    define.action(
        "consult",
        1,
        (goal, caller) ->
            Terms.items(goal.arg(0)).orElse(goal.args()).forEach(name -> load(file(name))));
    define.action(
        Terms.CONS, 2, (goal, caller) -> Expect.list(goal).forEach(name -> load(file(name))));
    define.function("load", 2, (goal, caller) -> load(file(goal.arg(0))).microtheory());
    define.action("unload", 1, (goal, caller) -> loader.unload(loaded(goal.arg(0))));
    define.action("make", 0, (goal, caller) -> reloadChanged());
    define.relation(
        "loaded",
        2,
        (goal, caller) ->
            sources().stream()
                .map(s -> Struct.of("loaded", new Atom(s.file().toString()), s.microtheory())));
    define.action("save", 1, (goal, caller) -> save(Expect.path(goal.arg(0))));
    define.action("list", 1, (goal, caller) -> list(contents(require(goal.arg(0))).stream()));
    define.action(
        "listing", 0, (goal, caller) -> list(clauses(caller).filter(KnowledgeBase::isStated)));
  }

  /**
   * Answers {@code ist(Microtheory, Goal)}. An unbound microtheory is each that states the goal,
   * and an unbound goal is each stated fact.
   */
  private Stream<Term> ist(Term microtheory, Term goal) {
    if (goal instanceof Var) {
      Stream<Clause> stated =
          microtheory.isGround()
              ? contents(require(microtheory)).stream()
              : clauses(prolog).filter(KnowledgeBase::isStated);
      return stated
          .filter(Clause::isFact)
          .map(fact -> Struct.of("ist", fact.source(), fact.head()));
    }
    if (microtheory.isGround()) {
      boolean adds =
          Expect.bound(goal).name().startsWith("assert") || views.containsKey(microtheory);
      Prolog view = within(adds || isLinked(microtheory) ? microtheory : require(microtheory));
      return view.solve(goal).stream().map(answer -> Struct.of("ist", microtheory, answer));
    }
    Term origin = Struct.of("origin", microtheory, new Var("$File"), new Var("$Line"));
    return prolog.solve(Struct.of("$stated", goal, origin)).stream()
        .map(answer -> Struct.of("ist", answer.arg(1).arg(0), answer.arg(0)));
  }

  private boolean isLinked(Term microtheory) {
    return prolog.holds(Struct.of("genlMt", microtheory, new Var("General")));
  }

  private Path file(Term name) {
    return loader.locate(Expect.path(name));
  }

  /** Returns the loaded file that has a name, or whose microtheory has. */
  private Path loaded(Term name) {
    return sources().stream()
        .filter(source -> source.microtheory().equals(name))
        .map(Source::file)
        .findFirst()
        .or(() -> Optional.of(file(name)).filter(loader::isLoaded))
        .orElseThrow(
            () -> new InputException(prolog.notation().print(name) + " has not been loaded"));
  }

  private void reloadChanged() {
    for (Source source : sources()) {
      if (!Text.readOrBundled(source.file()).equals(source.text())) {
        load(source.file());
      }
    }
  }

  private void list(Stream<Clause> clauses) {
    clauses.forEach(clause -> prolog.out().println(prolog.notation().printClause(clause.term())));
  }
}
