package kindred.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.learner.Advisor;
import kindred.learner.Belief;
import kindred.learner.Journal;
import kindred.learner.Learner;
import kindred.learner.Supervisor;
import kindred.learner.Trial;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.SExpressions;
import kindred.term.Term;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.library.SourceLibrary;
import kindred.transfer.mapping.FarTransfer;
import kindred.transfer.mapping.SourceMapping;
import kindred.transfer.mapping.Supplements;
import kindred.transfer.mapping.TransferAdvisor;
import kindred.transfer.mapping.outline.OutlineTransfer;
import kindred.transfer.report.Narration;
import kindred.world.Anonymiser;
import kindred.world.World;
import kindred.world.protocol.WorldFailure;

/**
 * Analyses and learns worlds, and transfers between them, under one set of theories. Immutable, and
 * safe to share between threads; a result depends only on the worlds, theories and settings.
 */
public final class TransferPipeline {
  private final Setup setup;
  private final Theories theories;

  /** Makes a pipeline in which a user's theories extend the built-in ones. */
  public TransferPipeline(List<Theory> userTheories) {
    this(Setup.of(userTheories));
  }

  /** Makes a pipeline that works as a setup says. */
  public TransferPipeline(Setup setup) {
    this.setup = setup;
    theories = new Theories(setup);
  }

  /** Returns a game if the learner can play it, and otherwise throws {@link InputException}. */
  public static Game requireOnePlayer(Game game) {
    if (game.roles().size() != 1) {
      String roles = String.join(", ", game.roles().stream().map(SExpressions::gdl).toList());
      throw new InputException(
          Position.of(game.name()),
          "the game has several roles (" + roles + "), and the learner plays only games with one");
    }
    return game;
  }

  /** Returns a hash of each built-in theory. */
  public Map<String, String> builtInHashes() {
    return theories.hashes();
  }

  /** Starts a piece of work, which keeps count of the user's clauses that it uses. */
  public Session open(TransferSettings settings) {
    return new Session(settings);
  }

  /** A piece of work with one seed, for one thread. */
  public final class Session {
    private final TransferSettings settings;
    private final List<Prolog> solvers = new ArrayList<>();
    private boolean hinted;

    private Session(TransferSettings settings) {
      this.settings = settings;
    }

    /** Returns the findings of static analysis, in real names. */
    public List<Term> analyze(Game game) {
      PreparedWorld world =
          PreparedWorld.of(
              game, new Anonymiser(PreparedWorld.SOURCE), settings.seed(), theories, this::open);
      hinted |= world.theories().hinted();
      return world.analysis().findings().stream().map(world::reveal).toList();
    }

    /** Learns a game with open rules until it is mastered or the source trials run out. */
    public LearnedGame learn(Game game) {
      return learn(List.of(new Problem.OpenGame(game)));
    }

    /**
     * Learns some problems of one domain in turn, each from the model that the one before left, and
     * returns what was learned of the last.
     */
    public LearnedGame learn(List<Problem> problems) {
      Anonymiser shared = new Anonymiser(PreparedWorld.SOURCE);
      List<Learner> earlier = new ArrayList<>();
      Optional<LearnedGame> learned = Optional.empty();
      for (int i = 0; i < problems.size(); i++) {
        boolean isOpen = problems.get(i) instanceof Problem.OpenGame;
        boolean isLast = i == problems.size() - 1;
        PreparedWorld world =
            prepare(problems.get(i), isOpen ? new Anonymiser(PreparedWorld.SOURCE) : shared);
        List<Belief> carried = learned.map(last -> last.knowledgeFor(world)).orElse(List.of());
        learned =
            Optional.of(
                play(
                    world,
                    world.name() + ": ",
                    Supervisor.NONE,
                    learner -> {
                      learner.adopt(carried, Advisor.NONE);
                      learner.beCurious();
                      learner.playToWin(settings.sourceTrials());
                      return isLast
                          && learner.master(settings.sourceTrials(), isOpen ? List.of() : earlier);
                    }));
        learned.flatMap(LearnedGame::learner).filter(any -> !isOpen).ifPresent(earlier::add);
      }
      return learned.orElseThrow();
    }

    /** Reads a saved learned game or, given a world in GDL or PDDL, learns it. */
    public LearnedGame source(Text text) {
      return LearnedGameFile.isOne(text)
          ? LearnedGameFile.read(
              text, problem -> prepare(problem, PreparedWorld.SOURCE), this::relearn)
          : learn(List.of(Problem.Opener.DEFAULT.read(text)));
    }

    /** Learns a model and a strategy from trials that were played before. */
    private LearnedGame relearn(PreparedWorld world, List<Trial> trials) {
      return play(
          world,
          world.name() + ": ",
          Supervisor.NONE,
          learner -> {
            trials.forEach(
                trial ->
                    learner.replay(trial.moves().stream().map(world.names()::conceal).toList()));
            return false;
          });
    }

    /** Learns a target without and with transfer, each until its first win. */
    public Run transfer(List<LearnedGame> sources, Problem target) {
      return transfer(sources, target, false);
    }

    /** Does the same, and then plays on with transfer until the target is mastered. */
    public Run transferAndMaster(List<LearnedGame> sources, Problem target) {
      return transfer(sources, target, true);
    }

    /**
     * Plays a target until its first win, with what some sources teach. The model of a black box
     * whose moves are spelled as the target's needs no analogy, and the last such is taken as it
     * is.
     */
    public Application apply(List<LearnedGame> sources, Problem problem, Supervisor progress) {
      PreparedWorld target = prepare(problem, PreparedWorld.TARGET);
      requireKnownSymbols(sources, target);
      List<Term> outline = target.game().isEmpty() ? target.firstOutline() : List.of();
      List<LearnedGame> own =
          sources.stream().filter(source -> source.hasWordsOf(target, outline)).toList();
      TransferAdvisor advisor = advisor(own.isEmpty() ? sources : List.of(), target);
      LearnedGame played =
          play(
              target,
              target.name() + ": ",
              progress,
              learner -> {
                learner.adopt(
                    own.isEmpty()
                        ? advisor.firstOffer()
                        : own.get(own.size() - 1).knowledgeFor(target),
                    advisor);
                learner.playToWin(settings.trials());
                return false;
              });
      return new Application(advisor.analogies(), played);
    }

    /** Picks the saved games that a target is reminded of, or none if none is close. */
    public List<SourceLibrary.Choice> retrieve(SourceLibrary library, Problem target) {
      PreparedWorld world = prepare(target, PreparedWorld.TARGET);
      return library.retrieve(world, open(world.theories().reasoning()));
    }

    /** Tells whether a user's theory has named a symbol of any world so far. */
    public boolean isHinted() {
      return hinted;
    }

    /** Returns the clauses of the user's theories that have been used so far. */
    public List<Position> usedClauses() {
      return solvers.stream()
          .flatMap(solver -> solver.usedClauses().stream())
          .distinct()
          .sorted()
          .toList();
    }

    /** The far transfer experiment (Hinrichs and Forbus 2011, Figure 14) on one target. */
    private Run transfer(List<LearnedGame> sources, Problem problem, boolean master) {
      PreparedWorld target = prepare(problem, PreparedWorld.TARGET);
      requireKnownSymbols(sources, target);
      LearnedGame without =
          play(
              target,
              "without transfer: ",
              Supervisor.NONE,
              learner -> {
                learner.playToWin(settings.trials());
                return false;
              });
      TransferAdvisor advisor = advisor(sources, target);
      LearnedGame with =
          play(
              target,
              "with transfer: ",
              Supervisor.NONE,
              learner -> {
                learner.adopt(advisor.firstOffer(), advisor);
                return learner.playToWin(settings.trials())
                    && master
                    && learner.master(learner.trials().size() + settings.sourceTrials(), List.of());
              });
      List<Belief> refuted = with.learner().orElseThrow().refuted();
      return new Run(
          settings,
          sources,
          advisor.analogies(),
          advisor.repairs(),
          reveal(advisor.offered(), target),
          reveal(refuted, target),
          without,
          with,
          hinted,
          usedClauses());
    }

    /**
     * Sets a fresh learner to a fresh instance of a world. The play tells whether it was mastered.
     */
    private LearnedGame play(
        PreparedWorld prepared, String label, Supervisor progress, Predicate<Learner> play) {
      Journal journal =
          (text, about) ->
              settings.explain().accept(label + Narration.note(text, prepared.reveal(about)));
      try (World world = prepared.instances().get()) {
        Prolog prolog = open(prepared.theories().learning());
        Learner learner =
            new Learner(
                world,
                prolog,
                prepared.theories().defined(),
                settings.seed(),
                settings.maxMoves(),
                journal,
                progress);
        try {
          return LearnedGame.of(prepared, learner, play.test(learner));
        } catch (WorldFailure failure) {
          throw new UnfinishedLearning(failure, LearnedGame.of(prepared, learner, false));
        }
      }
    }

    private void requireKnownSymbols(List<LearnedGame> sources, PreparedWorld target) {
      Set<String> theirs = new TreeSet<>();
      sources.forEach(source -> theirs.addAll(source.world().names().realSymbols()));
      for (Setup.Link link :
          Stream.concat(setup.required().stream(), setup.excluded().stream()).toList()) {
        requireSymbol(link.source(), theirs, "no source has");
        requireSymbol(link.target(), target.names().realSymbols(), "the target does not have");
        hinted = true;
      }
    }

    private TransferAdvisor advisor(List<LearnedGame> sources, PreparedWorld target) {
      return new TransferAdvisor(
          sources.stream().map(source -> mapping(source, target)).toList(),
          target,
          () -> open(target.theories().reasoning()),
          setup,
          settings);
    }

    /**
     * Two boards are matched by their analysis first, and any other two worlds by their outlines
     * alone.
     */
    private SourceMapping mapping(LearnedGame source, PreparedWorld target) {
      boolean areBoards = source.world().hasBoard() && target.hasBoard();
      Prolog judge = open(target.theories().reasoning());
      return new SourceMapping(
          source,
          areBoards ? Optional.of(farTransfer(source, target)) : Optional.empty(),
          areBoards && !setup.uses(Technique.OUTLINES)
              ? Optional.empty()
              : Optional.of(new OutlineTransfer(source, target, setup, judge)),
          new Supplements(judge));
    }

    private FarTransfer farTransfer(LearnedGame source, PreparedWorld target) {
      PreparedWorld base = source.world();
      hinted |= base.theories().hinted();
      Prolog forSource = open(base.theories().reasoning());
      Prolog forTarget = open(theories.about(target.names(), base.names()).reasoning());
      return new FarTransfer(source, target, setup, forSource, forTarget);
    }

    private PreparedWorld prepare(Problem problem, String side) {
      return prepare(problem, new Anonymiser(side));
    }

    private PreparedWorld prepare(Problem problem, Anonymiser names) {
      PreparedWorld world = PreparedWorld.of(problem, names, settings.seed(), theories, this::open);
      hinted |= world.theories().hinted();
      return world;
    }

    private Prolog open(Rulebase rulebase) {
      solvers.add(rulebase.open());
      return solvers.get(solvers.size() - 1);
    }
  }

  private static void requireSymbol(String symbol, Set<String> known, String who) {
    if (!known.contains(symbol)) {
      throw new InputException(who + " the symbol '" + symbol + "'" + Spelling.hint(symbol, known));
    }
  }

  private static List<Belief> reveal(List<Belief> beliefs, PreparedWorld world) {
    return beliefs.stream().map(b -> new Belief(world.reveal(b.fact()), b.provenance())).toList();
  }
}
