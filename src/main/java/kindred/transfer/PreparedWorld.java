package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import kindred.analysis.Analysis;
import kindred.analysis.AnonymousGame;
import kindred.analysis.Normaliser;
import kindred.analysis.world.OpenGdlWorlds;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.learner.outline.Outline;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.term.Term;
import kindred.transfer.mapping.Matcher;
import kindred.world.Anonymiser;
import kindred.world.AnonymousWorld;
import kindred.world.World;

/**
 * A world made ready for learning: under opaque names, analysed, and with its theories.
 *
 * @param game its rules as they were written, if it is a GDL game
 * @param analysis what static analysis found, which of a black box is nothing
 * @param isPlayable whether it can be played, as a saved black box cannot
 * @param instances makes the world afresh for each learner
 */
public record PreparedWorld(
    String name,
    Optional<Game> game,
    Anonymiser names,
    Theories.Tailored theories,
    Analysis analysis,
    boolean isPlayable,
    Supplier<World> instances) {
  /** The prefix of a source's opaque names. */
  static final String SOURCE = "s_";

  /** That of a target's. */
  static final String TARGET = "t_";

  /**
   * Prepares a world. Its analysis opens solvers through a function.
   *
   * @param names gives the opaque names; several black boxes of one domain share it
   */
  static PreparedWorld of(
      Problem problem,
      Anonymiser names,
      long seed,
      Theories theories,
      Function<Rulebase, Prolog> solvers) {
    if (problem instanceof Problem.OpenGame open) {
      return of(open.game(), names, seed, theories, solvers);
    }
    Supplier<World> instances =
        problem instanceof Problem.BlackBox box
            ? opened(box, names)
            : remembered((Problem.Remembered) problem, names);
    return new PreparedWorld(
        problem.name(),
        Optional.empty(),
        names,
        theories.about(names),
        new Analysis(List.of(), List.of(), List.of()),
        problem instanceof Problem.BlackBox,
        instances);
  }

  /** The first instance is opened now, so that a user's theory can be told of its symbols. */
  private static Supplier<World> opened(Problem.BlackBox box, Anonymiser names) {
    Supplier<World> fresh = () -> new AnonymousWorld(box.instances().get(), names);
    Deque<World> unused = new ArrayDeque<>(List.of(fresh.get()));
    return () -> unused.isEmpty() ? fresh.get() : unused.remove();
  }

  private static Supplier<World> remembered(Problem.Remembered problem, Anonymiser names) {
    problem.symbols().forEach(names::name);
    return () -> {
      throw new InputException(Position.of(problem.name()), "a saved black box cannot be played");
    };
  }

  /** Prepares a game with open rules, which may have any number of roles. */
  static PreparedWorld of(
      Game game,
      Anonymiser names,
      long seed,
      Theories theories,
      Function<Rulebase, Prolog> solvers) {
    AnonymousGame anonymous = AnonymousGame.of(game, names, seed);
    Theories.Tailored tailored = theories.about(anonymous.names());
    Normaliser normaliser = new Normaliser(anonymous, () -> solvers.apply(tailored.reasoning()));
    Analysis analysis = Analysis.of(normaliser, solvers.apply(tailored.reasoning()));
    return new PreparedWorld(
        game.name(),
        Optional.of(game),
        anonymous.names(),
        tailored,
        analysis,
        true,
        new OpenGdlWorlds(normaliser, analysis));
  }

  /** Returns the findings of one predicate. */
  public List<Term> findings(String predicate) {
    return analysis.findings(predicate);
  }

  /**
   * Returns the findings of some predicates that open rules tell a learner, beyond those of
   * analysis.
   */
  public List<Term> ruleFindings(String... predicates) {
    try (World world = instances.get()) {
      return world.rules().stream()
          .flatMap(rules -> rules.findings().stream())
          .filter(finding -> List.of(predicates).contains(finding.name()))
          .toList();
    }
  }

  /** Gives a solver the findings and the world's own facts, for the theories of transfer. */
  public Prolog described(Prolog prolog) {
    analysis.findings().forEach(finding -> prolog.add(term("known", finding)));
    analysis.facts().forEach(fact -> prolog.add(term("fact", fact)));
    analysis.start().forEach(fact -> prolog.add(term("initially", fact)));
    return prolog;
  }

  /** Tells whether analysis has found an avatar that moves on a board. */
  public boolean hasBoard() {
    return !findings("avatar").isEmpty() && !findings("movementAction").isEmpty();
  }

  /** Returns the facts of its {@link Outline} before any move. */
  public List<Term> firstOutline() {
    try (World world = instances.get()) {
      return new Outline(world, world.reset(0), theories.learning().open()).facts();
    }
  }

  /**
   * Returns the facts by which a world with a board is retrieved; see {@code
   * prolog/transfer/case.pl}.
   */
  public List<Term> gist() {
    if (!hasBoard()) {
      return List.of();
    }
    return Matcher.elaborate(name, described(theories.reasoning().open()), "gistFact").facts();
  }

  /** Returns the opaque names of the world's symbols, in order. */
  public Set<String> symbols() {
    return names.opaqueSymbols();
  }

  /** Gives a term its real names. */
  public Term reveal(Term term) {
    return names.reveal(term);
  }

  /** Writes a term for people, in its real names. */
  public String show(Term term) {
    return Phrasing.of(reveal(term));
  }
}
