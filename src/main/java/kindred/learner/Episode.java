package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.Plan;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.LearnedReferee;
import kindred.learner.model.Observation;
import kindred.learner.model.Referee;
import kindred.learner.model.TransitionModel;
import kindred.learner.outline.Outline;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.world.Percept;
import kindred.world.World;
import org.jspecify.annotations.Nullable;

/** The trial in progress: it plays real moves, and has the model learn from each. */
final class Episode {
  /**
   * While a plan is being played, a state's legal moves are looked at only if no more than so many
   * have been in this trial, and so many more for each move played.
   */
  private static final long FREE_LISTING = 100_000;

  private static final long LISTING_A_MOVE = 50;

  private static final Indicator INITIALLY = new Indicator("initially", 1);

  private final World world;
  private final TransitionModel model;
  private final Referee referee;
  private final TermTable table;
  private final Journal journal;
  private final int number;
  private final List<Term> start;
  private final List<Trial.Turn> turns = new ArrayList<>();
  private final List<Observation> observations = new ArrayList<>();
  private final List<Percept> percepts = new ArrayList<>();
  private final Outline outline;
  private boolean hasOutlineGrown;
  private Percept percept;
  private FactIndex now;
  private int lastLesson;
  private long listed;
  private boolean isExamined;

  Episode(
      World world,
      Imagination imagination,
      Journal journal,
      @Nullable Outline earlier,
      int number,
      long seed) {
    this.world = world;
    this.journal = journal;
    this.number = number;
    model = imagination.model();
    referee = imagination.referee();
    table = model.table();
    percept = world.reset(seed);
    start = percept.facts();
    outline = earlier == null ? new Outline(world, percept, model.program().prolog()) : earlier;
    hasOutlineGrown = earlier == null || outline.meet(percept);
    now = new FactIndex(table, State.of(table.ids(start)));
    model
        .program()
        .prolog()
        .replace(INITIALLY, start.stream().map(fact -> term(INITIALLY.name(), fact)).toList());
    meetFacts();
    model.start(state());
    referee.learn(state(), percept, world.goal());
  }

  /** Tells the model, and the theories, which facts there are. */
  private void meetFacts() {
    percepts.add(percept);
    model.meet(state(), new int[0]);
    noteNames("hasHeld", percept.facts());
    isExamined = false;
  }

  /** Does the same for the legal moves, and tells whether they taught anything. */
  boolean examine() {
    if (isExamined || percept.terminal()) {
      return false;
    }
    isExamined = true;
    List<Term> sample = percept.legal().sample(LearnedReferee.MOST_MOVES);
    listed += sample.size();
    model.meet(state(), table.ids(sample));
    noteNames("wasLegal", sample);
    return referee.learn(state(), percept.legal());
  }

  /** Tells whether the legal moves can be looked at without slowing a long plan down. */
  boolean canAffordToExamine() {
    return listed <= FREE_LISTING + LISTING_A_MOVE * length();
  }

  private void noteNames(String predicate, List<Term> forms) {
    Set<String> named = new HashSet<>();
    forms.stream()
        .filter(form -> named.add(form.name()))
        .map(form -> form.arity() == 0 ? form : term(form.name()))
        .forEach(name -> model.program().prolog().add(term(predicate, name)));
  }

  /** Returns the move that an advisor knows to have won from here, if it is legal. */
  Optional<Term> precedent(Advisor advisor) {
    return advisor
        .precedent(world, percepts, turns.stream().map(Trial.Turn::move).toList())
        .filter(this::isLegal);
  }

  Outline outline() {
    return outline;
  }

  /** Returns the outline, if it has grown since this was last asked. */
  Optional<Outline> grownOutline() {
    Optional<Outline> grown = hasOutlineGrown ? Optional.of(outline) : Optional.empty();
    hasOutlineGrown = false;
    return grown;
  }

  State state() {
    return now.state();
  }

  /** Returns the state in which the trial started. */
  State start() {
    return State.of(table.ids(start));
  }

  int length() {
    return turns.size();
  }

  /** Returns how many moves have been played since one taught anything. */
  int movesSinceLesson() {
    return length() - lastLesson;
  }

  /** Tells whether the latest move was a surprise. */
  boolean wasSurprised() {
    return turns.get(turns.size() - 1).surprise();
  }

  int score() {
    return percept.score();
  }

  boolean isOver() {
    return percept.isOver();
  }

  boolean isWon() {
    return isOver() && percept.score() >= referee.winningScore();
  }

  boolean isLegal(Term move) {
    return !isOver() && percept.legal().contains(move);
  }

  List<Observation> observations() {
    return observations;
  }

  /** Plays a legal move, and tells whether it taught anything. */
  boolean play(Plan.Step step) {
    int move = step.move();
    List<Term> state = percept.facts();
    percept = world.step(table.term(move));
    FactIndex next = new FactIndex(table, State.of(table.ids(percept.facts())));
    Observation seen = new Observation(Transition.observed(now, move, next), number, length() + 1);
    List<LearnedClause> before = model.clauses();
    model.meet(state(), new int[] {move});
    now = next;
    meetFacts();
    int version = model.version();
    boolean isSurprise = model.learn(seen);
    boolean isLesson =
        referee.learn(state(), percept, world.goal()) || isSurprise || model.version() != version;
    hasOutlineGrown |=
        outline.observe(
            state, table.term(move), table.terms(seen.added()), table.terms(seen.removed()));
    hasOutlineGrown |= canAffordToExamine() && outline.meet(percept);
    observations.add(seen);
    turns.add(
        new Trial.Turn(
            table.term(move),
            step.purpose(),
            step.method().isPresent(),
            percept.facts(),
            isSurprise));
    lastLesson = isLesson ? length() : lastLesson;
    if (isSurprise) {
      journal.note("  move " + length() + " is a surprise:", table.term(move));
      noteMissing("    drops", before, model.clauses());
      noteMissing("    learns", model.clauses(), before);
    }
    return isLesson;
  }

  private void noteMissing(String text, List<LearnedClause> some, List<LearnedClause> others) {
    some.stream()
        .filter(clause -> !others.contains(clause))
        .forEach(clause -> journal.note(text, clause.clause()));
  }

  Trial toTrial(Trial.Ending ifUnfinished, List<Term> reasons) {
    Trial.Ending ending = isWon() ? Trial.Ending.WON : isOver() ? Trial.Ending.LOST : ifUnfinished;
    return new Trial(percept.score(), ending, start, List.copyOf(turns), reasons);
  }
}
