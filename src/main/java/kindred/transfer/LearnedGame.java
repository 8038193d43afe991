package kindred.transfer;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.gdl.Game;
import kindred.learner.Belief;
import kindred.learner.Strategy;
import kindred.learner.Trial;
import kindred.term.Term;
import kindred.term.Terms;

/** What was learned of one game, and the trials that it was learned in. Names are the real ones. */
public final class LearnedGame {
  private final Subject subject;
  private final boolean mastered;
  private final List<Trial> trials;
  private final List<Belief> beliefs;
  private final List<Term> passages;

  LearnedGame(
      Subject subject,
      boolean mastered,
      List<Trial> trials,
      List<Belief> beliefs,
      List<Term> passages) {
    this.subject = subject;
    this.mastered = mastered;
    this.trials = trials;
    this.beliefs = beliefs;
    this.passages = passages;
  }

  /** Returns the game. */
  public Game game() {
    return subject.game();
  }

  /** Tells whether the learned strategy won a fresh trial. */
  public boolean isMastered() {
    return mastered;
  }

  /** Tells whether the game has an avatar on a grid, without which little can be learned. */
  public boolean hasGrid() {
    return subject.analysis().hasGrid();
  }

  /** Returns the trials, in order. */
  public List<Trial> trials() {
    return trials;
  }

  /** Returns the findings of static analysis. */
  public List<Term> findings() {
    return subject.analysis().findings().stream().map(subject::reveal).toList();
  }

  /** Returns what was learned or transferred, each fact with its provenance. */
  public List<Belief> beliefs() {
    return beliefs.stream().map(b -> new Belief(subject.reveal(b.fact()), b.provenance())).toList();
  }

  /** Returns the HTN methods among the beliefs. */
  public Strategy strategy() {
    List<Term> methods = Strategy.of(beliefs).methods();
    return new Strategy(methods.stream().map(subject::reveal).toList());
  }

  /** Returns the opaque names of the game's symbols that its strategy uses. */
  Set<String> strategySymbols() {
    Set<String> used = subject.symbols();
    used.retainAll(
        Strategy.of(beliefs).methods().stream()
            .flatMap(method -> Terms.subterms(method).stream())
            .map(Term::name)
            .collect(Collectors.toSet()));
    return used;
  }

  Subject subject() {
    return subject;
  }

  List<Belief> opaqueBeliefs() {
    return beliefs;
  }

  List<Term> passages() {
    return passages;
  }
}
