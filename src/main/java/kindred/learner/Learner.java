package kindred.learner;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.io.Position;
import kindred.learner.explore.Agenda;
import kindred.learner.explore.Diagnosis;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.MovePlanner;
import kindred.learner.explore.Objectives;
import kindred.learner.explore.Plan;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.LearnedReferee;
import kindred.learner.model.Limit;
import kindred.learner.model.OpenReferee;
import kindred.learner.model.Referee;
import kindred.learner.model.Sorts;
import kindred.learner.model.TransitionModel;
import kindred.learner.outline.Outline;
import kindred.learner.strategy.MethodLibrary;
import kindred.learner.strategy.StrategyRepair;
import kindred.learner.strategy.TaskPlanner;
import kindred.learner.strategy.TrainingProblem;
import kindred.prolog.Clause;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.Description;
import kindred.world.OpenRules;
import kindred.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Learns one world by experiment (Hinrichs and Forbus 2011, Figure 8). It plans in a model of what
 * moves do, plays the plan, and revises the model at each surprise. For one thread.
 */
public final class Learner {
  /** The theories that the learner's solver must hold, besides the HTN planner's. */
  public static final List<String> THEORIES =
      Stream.of(
              "knowledge",
              "bias",
              "numbers",
              "geometry",
              "grid",
              "narrowing",
              "doubts",
              "experiments",
              "tasks",
              "strategy",
              "beliefs",
              "forms")
          .map("prolog/learner/%s.pl"::formatted)
          .toList();

  /** A world with no clock is given up after so many experiments in a row that teach nothing. */
  private static final int PATIENCE = 500;

  /** What was transferred is believed without evidence for so many trials that are not won. */
  private static final int TRIALS_ON_TRUST = 3;

  private final World world;
  private final Prolog prolog;
  private final TermTable table = new TermTable();
  private final Random random;
  private final int maxMoves;
  private final Journal journal;
  private final Supervisor progress;
  private final TransitionModel model;
  private final Imagination imagination;
  private final MovePlanner planner;
  private final Agenda agenda;
  private final MethodLibrary methods;
  private final StrategyLearner strategy;
  private final Circumstances circumstances;
  private final Diagnosis diagnosis;
  private final TransferredBeliefs transferred;
  private final List<Trial> trials = new ArrayList<>();
  private @Nullable Outline outline;
  private State start = State.of();

  private boolean isCurious;
  private boolean followedStrategy;

  /**
   * Makes a learner that knows only what a world tells.
   *
   * @param defined the predicates that the solver's theories define
   */
  public Learner(
      World world,
      Prolog prolog,
      Set<Indicator> defined,
      long seed,
      int maxMoves,
      Journal journal,
      Supervisor progress) {
    this.progress = progress;
    this.world = world;
    this.prolog = prolog;
    this.maxMoves = maxMoves;
    this.journal = journal;
    random = new Random(seed);
    Program program = new Program(table, prolog, defined, Sorts.staticFacts(world.description()));
    describe(program);
    model = new TransitionModel(world.description(), program);
    Referee referee =
        world
            .rules()
            .<Referee>map(rules -> new OpenReferee(world, rules, table, random))
            .orElseGet(() -> new LearnedReferee(model, world.description().winningScore(), random));
    imagination = new Imagination(model, referee, progress::isStopped);
    Objectives objectives = new Objectives(imagination);
    planner = new MovePlanner(imagination, objectives);
    methods = new MethodLibrary(prolog);
    strategy = new StrategyLearner(imagination, planner, methods);
    agenda = new Agenda(imagination, planner, new TaskPlanner(imagination, planner, methods));
    circumstances = new Circumstances(world, model, planner, methods);
    diagnosis = new Diagnosis(imagination, planner);
    transferred = new TransferredBeliefs(imagination, methods);
    prolog
        .answers(term("presumed", new Var("Clause")))
        .forEach(answer -> model.suppose(answer.arg(0), term("presumed")));
    if (prolog.holds(term("known", term("unlistedRelation", new Var("Relation"))))) {
      model.meet(Limit.ANALYSIS);
    }
  }

  /** Tells the theories what is known of the world. */
  private void describe(Program program) {
    stateFindings(world, prolog);
    world.description().moves().forEach(signature -> prolog.add(term("moveSignature", signature)));
    for (Term signature : world.description().predicates()) {
      if (!program.staticFacts().containsKey(Indicator.of(signature))) {
        prolog.add(term("signature", signature));
      }
    }
  }

  /**
   * Gives a solver the findings on a world's rules, which may have variables, as {@code known/1}.
   */
  public static void stateFindings(World world, Prolog prolog) {
    Position origin = Position.of(world.description().name());
    for (Term finding : world.rules().map(OpenRules::findings).orElse(List.of())) {
      prolog.clauses().add(Clause.of(term("known", finding), origin, prolog.source()));
    }
  }

  /** Takes on clauses and methods from elsewhere, to be believed until play contradicts them. */
  public void adopt(List<Belief> beliefs, Advisor advisor) {
    transferred.adopt(beliefs, advisor);
  }

  /**
   * Says that the model is wanted for other problems too. Early in the first trial of a black box,
   * actions with no known effect are then sought out before a win is.
   */
  public void beCurious() {
    isCurious = true;
  }

  /** Plays until the first win or until the trials run out, and tells whether it has won. */
  public boolean playToWin(int maxTrials) {
    while (trials.size() < maxTrials
        && !hasWon()
        && !imagination.isSpent()
        && (trials.isEmpty() || !progress.isStopped())) {
      playTrial();
    }
    return hasWon();
  }

  /**
   * Plays until a learned strategy wins a fresh trial, and tells whether one did in time.
   *
   * @param earlier the learners of earlier problems of the domain, which share this one's symbols.
   *     The strategy is tested and repaired in their problems too
   */
  public boolean master(int maxTrials, List<Learner> earlier) {
    playToWin(maxTrials);
    strategy.liftWin();
    repairStrategy(earlier);
    while (trials.size() < maxTrials
        && !progress.isStopped()
        && (hasWon() || !imagination.isSpent())) {
      List<Term> before = methods.strategy().methods();
      playTrial();
      if (followedStrategy && trials.get(trials.size() - 1).isWin()) {
        return true;
      }
      strategy.liftWin();
      if (methods.strategy().methods().equals(before) && !model.experience().isRandom()) {
        break;
      }
    }
    return false;
  }

  private void repairStrategy(List<Learner> earlier) {
    List<Belief> clauses =
        Stream.concat(
                model.clauses().stream().map(LearnedClause::clause),
                imagination.referee().clauses().stream())
            .map(clause -> new Belief(clause, term("learnedLater")))
            .toList();
    for (Learner learner : earlier) {
      learner.model.withdraw(any -> true);
      learner.adopt(clauses, Advisor.NONE);
    }
    List<TrainingProblem> problems =
        Stream.concat(earlier.stream(), Stream.of(this))
            .map(each -> each.strategy.trainingProblem(each.description().name(), each.start))
            .toList();
    StrategyRepair.repair(methods, problems, new Random(1));
  }

  /** Plays a trial by some moves, as far as they are legal, and learns as if it had chosen them. */
  public void replay(List<Term> moves) {
    Episode episode = begin();
    moves.stream()
        .takeWhile(episode::isLegal)
        .forEachOrdered(
            move -> {
              episode.examine();
              episode.play(new Plan.Step(table.id(move), List.of(), Optional.empty()));
            });
    end(episode, Trial.Ending.ABANDONED);
    strategy.liftWin();
  }

  private void playTrial() {
    Episode episode = begin();
    followedStrategy = hasWon();
    while (!episode.isOver()
        && episode.length() < maxMoves
        && !progress.isStopped()
        && isPatient(episode)) {
      boolean isLesson = episode.examine();
      Optional<Term> precedent = episode.precedent(transferred.advisor());
      if (isLesson || precedent.isPresent()) {
        agenda.reopen();
      }
      Optional<Plan> plan =
          agenda.next(
              episode.state(),
              circumstances.of(episode, precedent, isCurious && trials.isEmpty(), hasWon()));
      if (plan.isEmpty()) {
        break;
      }
      followedStrategy &= plan.get().followsStrategy();
      execute(plan.get(), episode);
    }
    Trial.Ending ifUnfinished =
        episode.length() < maxMoves ? Trial.Ending.ABANDONED : Trial.Ending.MOVE_LIMIT;
    end(episode, progress.isStopped() ? Trial.Ending.STOPPED : ifUnfinished);
  }

  private boolean isPatient(Episode episode) {
    boolean isPatient = episode.movesSinceLesson() < PATIENCE || circumstances.isTimed(episode);
    if (!isPatient) {
      model.meet(Limit.PATIENCE);
    }
    return isPatient && (hasWon() || !imagination.isSpent());
  }

  private Episode begin() {
    journal.note("begins trial", Int.of(trials.size() + 1L));
    Episode episode =
        new Episode(world, imagination, journal, outline, trials.size() + 1, random.nextLong());
    outline = episode.outline();
    start = episode.start();
    model
        .program()
        .restate(
            new Indicator("conjunct", 1),
            imagination.referee().goal().stream()
                .map(conjunct -> term("conjunct", Grounding.grounded(conjunct)))
                .toList());
    reviewAnalogy(episode);
    planner.beginTrial();
    agenda.reopen();
    return episode;
  }

  /** Tells whether what has been seen of the world brought other beliefs from the sources. */
  private boolean reviewAnalogy(Episode episode) {
    if (hasWon()) {
      return false;
    }
    episode.precedent(transferred.advisor());
    return episode.grownOutline().filter(transferred::review).isPresent();
  }

  /** Plays a plan until a lesson calls for a new one. A plan that still wins safely is kept to. */
  private void execute(Plan plan, Episode episode) {
    journal.note(
        "after move " + episode.length() + ", pursues", term("for", plan.goal(), plan.task()));
    boolean isLast = progress.isStopped();
    IntList moves = plan.moves();
    for (int i = 0;
        i < moves.size() && episode.length() < maxMoves && (isLast || !progress.isStopped());
        i++) {
      if (!episode.isLegal(table.term(moves.getInt(i)))) {
        agenda.postpone(plan.goal(), plan.task());
        return;
      }
      boolean isLesson = episode.play(plan.steps().get(i));
      strategy.played(plan, plan.steps().get(i));
      imagination.review(episode.wasSurprised());
      progress.played(trials.size() + 1, episode.length(), episode.score());
      if (isLesson) {
        transferred.review();
      }
      isLesson |= reviewAnalogy(episode);
      if ((episode.canAffordToExamine() && episode.examine()) || isLesson) {
        agenda.reopen();
        if (!planner.risks().winsSafely(episode.state(), moves.subList(i + 1, moves.size()))) {
          return;
        }
      }
    }
    agenda.completed(plan);
  }

  private void end(Episode episode, Trial.Ending ifUnfinished) {
    List<Term> reasons =
        episode.isWon() ? List.of() : diagnosis.of(episode.state(), episode.observations());
    Trial trial = episode.toTrial(ifUnfinished, reasons);
    trials.add(trial);
    journal.note("ends trial " + trials.size() + " with the score", Int.of(trial.score()));
    if (!reasons.isEmpty()) {
      journal.note("because", term("reasons", reasons));
    }
    if (!hasWon() && (trial.surprises() == 0 || trials.size() >= TRIALS_ON_TRUST)) {
      transferred.withdrawUnconfirmed();
    }
    strategy.ended(trial, episode.observations(), !followedStrategy);
  }

  private boolean hasWon() {
    return trials.stream().anyMatch(Trial::isWin);
  }

  /** Returns what the world told before any move. */
  public Description description() {
    return world.description();
  }

  /** Returns the trials played so far. */
  public List<Trial> trials() {
    return List.copyOf(trials);
  }

  /** Returns the model and the referee. */
  public Imagination imagination() {
    return imagination;
  }

  /** Returns the clauses that play has borne out, and the methods that it has followed. */
  public List<Term> confirmed() {
    model.tally();
    Stream<Term> effects =
        model.clauses().stream()
            .filter(clause -> clause.timesRight() > 0)
            .map(LearnedClause::clause);
    Stream<Term> preconditions =
        imagination.referee().clauses().stream()
            .filter(
                clause ->
                    model
                        .program()
                        .prolog()
                        .holds(term("wasLegal", term(clause.arg(0).arg(0).name()))));
    return Stream.of(effects, preconditions, strategy.followed().stream())
        .flatMap(some -> some)
        .toList();
  }

  /** Returns the transferred clauses that play has refuted. */
  public List<Belief> refuted() {
    return transferred.refuted();
  }

  /**
   * Returns the clauses of the model, the methods, and the views of {@code
   * prolog/learner/beliefs.pl}.
   */
  public List<Belief> beliefs() {
    strategy.liftWin();
    Stream<Belief> seen =
        Stream.ofNullable(outline)
            .flatMap(found -> found.facts().stream())
            .map(fact -> new Belief(term("outline", fact), term("observed")));
    return Stream.concat(Beliefs.of(imagination, methods).stream(), seen).toList();
  }
}
