package kindred.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.learner.Belief;
import kindred.learner.Learner;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.SExpressions;
import kindred.term.Term;

/**
 * Analyses and learns games, and transfers between them, under one set of theories. Immutable, and
 * safe to share between threads; a result depends only on the games, theories and settings.
 */
public final class Laboratory {
  private final Setup setup;
  private final Theories theories;

  /** Makes a laboratory in which a user's theories extend the built-in ones. */
  public Laboratory(List<Theory> userTheories) {
    this(Setup.of(userTheories));
  }

  /** Makes a laboratory that works as a setup says. */
  public Laboratory(Setup setup) {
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

  Map<String, String> builtInHashes() {
    return theories.hashes();
  }

  /** Starts a piece of work, which keeps count of the user's clauses that it uses. */
  public Session open(Settings settings) {
    return new Session(settings);
  }

  /** A piece of work with one seed, for one thread. */
  public final class Session {
    private final Settings settings;
    private final List<Prolog> solvers = new ArrayList<>();
    private boolean hinted;

    private Session(Settings settings) {
      this.settings = settings;
    }

    /** Returns the findings of static analysis, in real names. */
    public List<Term> analyze(Game game) {
      Subject subject = prepare(game, Subject.SOURCE);
      return subject.analysis().findings().stream().map(subject::reveal).toList();
    }

    /** Learns a game until it is mastered or the source trials run out. */
    public LearnedGame learn(Game game) {
      requireOnePlayer(game);
      Subject subject = prepare(game, Subject.SOURCE);
      Student student = student(subject, game.name() + ": ");
      return student.result(student.learner().master(settings.sourceTrials()));
    }

    /** Reads a saved learned game or, given a game's rules, learns it. */
    public LearnedGame source(Text text) {
      return LearnedGameFile.isOne(text)
          ? LearnedGameFile.read(text, game -> prepare(game, Subject.SOURCE))
          : learn(Game.read(text));
    }

    /** Learns a target without and with transfer, each until its first win. */
    public Run transfer(List<LearnedGame> sources, Game target) {
      return transfer(sources, target, false);
    }

    /** Does the same, and then plays on with transfer until the target is mastered. */
    public Run transferAndMaster(List<LearnedGame> sources, Game target) {
      return transfer(sources, target, true);
    }

    /** Picks the saved games that a target is reminded of, or none if none is close. */
    public List<Shelf.Choice> retrieve(Shelf shelf, Game target) {
      Subject subject = prepare(requireOnePlayer(target), Subject.TARGET);
      return shelf.retrieve(subject, open(subject.theories().rulebase()));
    }

    /** Tells whether a user's theory has named a symbol of any game so far. */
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

    private Run transfer(List<LearnedGame> sources, Game game, boolean master) {
      requireOnePlayer(game);
      Subject target = prepare(game, Subject.TARGET);
      requireKnownSymbols(sources, target);
      Student without = student(target, "without transfer: ");
      without.learner().playToWin(settings.trials());
      List<FarTransfer> transfers =
          sources.stream().map(source -> farTransfer(source, target)).toList();
      Tutor tutor =
          new Tutor(transfers, target, () -> open(target.theories().rulebase()), setup, settings);
      Student helped = student(target, "with transfer: ");
      Learner with = helped.learner();
      with.adopt(tutor.firstOffer(), tutor);
      with.playToWin(settings.trials());
      boolean won = with.trials().get(with.trials().size() - 1).isWin();
      boolean mastered =
          master && won && with.master(with.trials().size() + settings.sourceTrials());
      return new Run(
          settings,
          sources,
          tutor.analogies(),
          tutor.repairs(),
          reveal(tutor.firstOffer(), target),
          reveal(with.refuted(), target),
          without.result(false),
          helped.result(mastered),
          hinted,
          usedClauses());
    }

    private void requireKnownSymbols(List<LearnedGame> sources, Subject target) {
      Set<String> theirs = new TreeSet<>();
      sources.forEach(source -> theirs.addAll(source.subject().disguise().realSymbols()));
      for (Setup.Link link :
          Stream.concat(setup.required().stream(), setup.excluded().stream()).toList()) {
        requireSymbol(link.source(), theirs, "no source has");
        requireSymbol(
            link.target(),
            new TreeSet<>(target.disguise().realSymbols()),
            "the target does not have");
        hinted = true;
      }
    }

    private FarTransfer farTransfer(LearnedGame source, Subject target) {
      Subject base = source.subject();
      hinted |= base.theories().hinted();
      Prolog forSource = open(base.theories().rulebase());
      Prolog forTarget = open(theories.about(target.disguise(), base.disguise()).rulebase());
      return new FarTransfer(source, target, setup, forSource, forTarget);
    }

    private Subject prepare(Game game, String side) {
      Subject subject = Subject.of(game, side, settings.seed(), theories, solvers::add);
      hinted |= subject.theories().hinted();
      return subject;
    }

    private Student student(Subject subject, String label) {
      return Student.of(subject, open(subject.theories().rulebase()), settings, label);
    }

    private Prolog open(Rulebase rulebase) {
      solvers.add(rulebase.open());
      return solvers.get(solvers.size() - 1);
    }
  }

  private static void requireSymbol(String symbol, Set<String> known, String who) {
    if (!known.contains(symbol)) {
      String hint = Spelling.hint(symbol, known);
      throw new InputException(who + " the symbol '" + symbol + "'" + hint);
    }
  }

  private static List<Belief> reveal(List<Belief> beliefs, Subject subject) {
    return beliefs.stream().map(b -> new Belief(subject.reveal(b.fact()), b.provenance())).toList();
  }
}
