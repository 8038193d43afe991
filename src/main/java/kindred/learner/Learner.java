package kindred.learner;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.datalog.TermTable;
import kindred.io.Position;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.MovePlanner;
import kindred.learner.explore.Objectives;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.LearnedReferee;
import kindred.learner.model.Limit;
import kindred.learner.model.OpenReferee;
import kindred.learner.model.Referee;
import kindred.learner.model.Sorts;
import kindred.learner.model.TransitionModel;
import kindred.learner.strategy.MethodLibrary;
import kindred.learner.strategy.StrategyRepair;
import kindred.learner.strategy.TrainingProblem;
import kindred.prolog.Clause;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.Description;
import kindred.world.OpenRules;
import kindred.world.World;

/**
 * Learns one world by experiment. It plans in a model of what moves do, plays the plan, and revises
 * the model at each surprise. For one thread.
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
              "views",
              "doubts",
              "experiments",
              "tasks",
              "strategy",
              "beliefs",
              "forms")
          .map("prolog/learner/%s.pl"::formatted)
          .toList();

  private final World world;
  private final Prolog prolog;
  private final Supervisor progress;
  private final TransitionModel model;
  private final Imagination imagination;
  private final MethodLibrary methods;
  private final StrategyLearner strategy;
  private final TransferredBeliefs transferred;
  private final TrialLoop loop;
  private boolean isCurious;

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
    Random random = new Random(seed);
    TermTable table = new TermTable();
    Program program = new Program(table, prolog, defined, Sorts.staticFacts(world.description()));
    describe(program);
    model = new TransitionModel(world.description(), program);
    Referee referee =
        world
            .rules()
            .<Referee>map(rules -> new OpenReferee(world, rules, table, random))
            .orElseGet(() -> new LearnedReferee(model, world.description().winningScore(), random));
    imagination = new Imagination(model, referee, progress::isStopped);
    MovePlanner planner = new MovePlanner(imagination, new Objectives(imagination));
    methods = new MethodLibrary(prolog);
    strategy = new StrategyLearner(imagination, planner, methods);
    transferred = new TransferredBeliefs(imagination, methods);
    loop =
        new TrialLoop(
            world,
            imagination,
            planner,
            strategy,
            transferred,
            new TrialLoop.Conditions(maxMoves, random, journal, progress));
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
    while (trials().size() < maxTrials
        && !loop.hasWon()
        && !imagination.isSpent()
        && (trials().isEmpty() || !progress.isStopped())) {
      loop.play(isCurious && trials().isEmpty());
    }
    return loop.hasWon();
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
    while (trials().size() < maxTrials
        && !progress.isStopped()
        && (loop.hasWon() || !imagination.isSpent())) {
      List<Term> before = methods.strategy().methods();
      if (loop.play(false)) {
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
            .map(
                each -> each.strategy.trainingProblem(each.description().name(), each.loop.start()))
            .toList();
    StrategyRepair.repair(methods, problems, new Random(1));
  }

  /** Plays a trial by some moves, as far as they are legal, and learns as if it had chosen them. */
  public void replay(List<Term> moves) {
    loop.replay(moves);
    strategy.liftWin();
  }

  /** Returns what the world told before any move. */
  public Description description() {
    return world.description();
  }

  /** Returns the trials played so far. */
  public List<Trial> trials() {
    return loop.trials();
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
        loop.outline().stream().map(fact -> new Belief(term("outline", fact), term("observed")));
    return Stream.concat(Beliefs.of(imagination, methods).stream(), seen).toList();
  }
}
