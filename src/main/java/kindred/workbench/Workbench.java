package kindred.workbench;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.KnowledgeBase;
import kindred.kb.Source;
import kindred.planning.htn.Planner;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Prolog;
import kindred.prolog.Theory;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * A knowledge base with all of Kindred's predicates: the way in for a program that embeds Kindred.
 * For one thread, which needs a large stack if terms or proofs nest thousands deep.
 *
 * <pre>{@code
 * Workbench workbench = Workbench.builder().build();
 * workbench.load(Path.of("family.pl"));
 * workbench.ask("parent(X, bob)").forEachRemaining(System.out::println);
 * }</pre>
 */
public final class Workbench {
  private static final Term EVERYTHING = Terms.term("EverythingPSC");

  /** Chooses what a workbench starts with. */
  public static final class Builder {
    private final List<Theory> theories = new ArrayList<>();
    private final List<Library> libraries = new ArrayList<>();
    private PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    private PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    private long seed = 1;
    private boolean classic;

    private Builder() {}

    /** Adds a theory that extends the built-in ones, the learner's included. */
    public Builder theory(Theory theory) {
      theories.add(theory);
      return this;
    }

    /** Adds the theory in a file. */
    public Builder theory(Path file) {
      return theory(Theory.read(Text.readOrBundled(file)));
    }

    /** Adds predicates that are written in Java. */
    public Builder library(Library library) {
      libraries.add(library);
      return this;
    }

    /** Sets where goals print, and where warnings go. */
    public Builder output(PrintWriter out, PrintWriter err) {
      this.out = out;
      this.err = err;
      return this;
    }

    /** Sets the seed of learning. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Has tuProlog's own solver, the slow reference, resolve the knowledge base's clauses. */
    public Builder classicSolver() {
      classic = true;
      return this;
    }

    /** Makes the workbench. */
    public Workbench build() {
      Workbench workbench = new Workbench(this);
      workbench
          .kb
          .prolog()
          .trust(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
      if (classic) {
        workbench.kb.prolog().useClassicSolver();
      }
      workbench.kb.prolog().runDirectives();
      return workbench;
    }
  }

  private final List<Theory> theories;
  private final GamePredicates games = new GamePredicates(this::knowledgeBase);
  private final TransferPredicates learning;
  private final FreecivPredicates cities;
  private final KnowledgeBase kb;
  private Syntax syntax = Syntax.PROLOG;
  private Term microtheory = EVERYTHING;
  private Optional<Term> lastAnswer = Optional.empty();
  private boolean tracing;

  private Workbench(Builder options) {
    theories = List.copyOf(options.theories);
    learning = new TransferPredicates(this::knowledgeBase, games, theories, options.seed);
    cities = new FreecivPredicates(theories, options.seed);
    AnalogyPredicates matching = new AnalogyPredicates(this::knowledgeBase);
    InductionPredicates inducing = new InductionPredicates(options.seed);
    List<Library> libraries = new ArrayList<>(options.libraries);
    libraries.addAll(
        List.of(
            inducing,
            new OpponentPredicates(theories),
            cities,
            games,
            learning,
            matching,
            new PlanningPredicates(),
            this::define,
            new GoPredicates(theories, options.seed, options.err),
            new ExplanationPredicates(() -> syntax),
            new Manual(this::commented)));
    kb =
        new KnowledgeBase(
            List.of(
                Theory.bundled(KnowledgeBase.THEORY), Theory.bundled(ExplanationPredicates.THEORY)),
            theories,
            define -> libraries.forEach(library -> library.define(define)),
            List.of(learning, matching, cities, inducing),
            options.out,
            options.err);
  }

  /** Starts to make a workbench. */
  public static Builder builder() {
    return new Builder();
  }

  /** Loads a file of Prolog, sentences or saved results, and returns its microtheory. */
  public Term load(Path file) {
    return load(List.of(file)).get(0);
  }

  /** Loads some files, and only then checks their facts, so that they may come in any order. */
  public List<Term> load(List<Path> files) {
    List<Term> microtheories = files.stream().map(kb::load).map(Source::microtheory).toList();
    kb.review();
    return microtheories;
  }

  /** Saves all that has been loaded, asserted or learned, for {@link #load} to read back. */
  public void save(Path file) {
    kb.save(file);
  }

  /** Asks a goal that is written in Prolog or as an S-expression. */
  public Query ask(String goal) {
    Syntax.Question question = Syntax.read(goal, kb.prolog().notation());
    if (question.goal().is("why", 0) && lastAnswer.isPresent()) {
      return ask(Struct.of("once", Struct.of("why", lastAnswer.get())), syntax);
    }
    return ask(question.goal(), question.syntax());
  }

  /** Asks a goal. */
  public Query ask(Term goal) {
    return ask(goal, Syntax.PROLOG);
  }

  private Query ask(Term goal, Syntax notation) {
    syntax = notation;
    games.forgetFiles();
    cities.forgetFiles();
    Prolog prolog = microtheory.equals(EVERYTHING) ? kb.prolog() : kb.within(microtheory);
    boolean traced = tracing && !goal.is("notrace", 0) && !goal.is("trace", 1);
    return new Query(
        prolog, notation, traced ? Struct.of("trace", goal) : goal, kb::review, this::remember);
  }

  private void remember(Term answer) {
    if (answer.is("once", 1) || answer.is("trace", 1)) {
      remember(answer.arg(0));
    } else if (!List.of("why", "why_not", "help", "apropos").contains(answer.name())) {
      lastAnswer = Optional.of(answer);
    }
  }

  /** Returns the knowledge base. */
  public KnowledgeBase knowledgeBase() {
    return kb;
  }

  /** Returns the names of the predicates that a user might call, in order. */
  public List<String> predicateNames() {
    return kb.prolog().knownPredicates().stream()
        .map(Indicator::name)
        .filter(name -> !name.startsWith("$") && !name.startsWith("stated_"))
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns where the clauses of the added theories that have been used so far stand. */
  public List<Position> usedClauses() {
    return Stream.of(kb.prolog().usedClauses(), learning.usedClauses(), cities.usedClauses())
        .flatMap(List::stream)
        .distinct()
        .sorted()
        .toList();
  }

  private Stream<Text> commented() {
    Stream<String> bundled =
        Stream.of(
                Manual.JAVA_PREDICATES,
                Prolog.LIBRARY,
                List.of(KnowledgeBase.THEORY, Planner.THEORY))
            .flatMap(List::stream);
    return Stream.of(
            kb.sources().stream().map(Source::text),
            theories.stream().map(Theory::text),
            bundled.map(Text::bundled))
        .flatMap(texts -> texts);
  }

  private void define(Library.Definitions define) {
    define.action("in_microtheory", 1, (goal, p) -> microtheory = Expect.ground(goal.arg(0)));
    define.action("edit", 1, (goal, p) -> Editor.edit(goal.arg(0), kb));
    define.action("trace", 0, (goal, p) -> tracing = true);
    define.action("notrace", 0, (goal, p) -> tracing = false);
    define.action(
        "why",
        0,
        (goal, prolog) -> {
          throw new InputException("there is no answer to explain yet; ask why Goal");
        });
  }
}
