package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kindred.learner.Agenda.Decision;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;

/**
 * Learns one game by experiment (Hinrichs and Forbus 2011, Figure 8). It is given the findings of
 * static analysis and an environment to play in, never the game's rules.
 */
public final class Learner {
  /**
   * The theories that the learner's solver must hold, besides the planner's and the term helpers.
   */
  public static final List<String> THEORIES =
      List.of(
          "prolog/learner/knowledge.pl",
          "prolog/learner/forms.pl",
          "prolog/learner/credit.pl",
          "prolog/learner/hypotheses.pl",
          "prolog/learner/walls.pl",
          "prolog/learner/experiments.pl",
          "prolog/learner/tasks.pl",
          "prolog/learner/strategy.pl");

  /** A strategy from an earlier trial than this gives way to a later one. */
  private static final int PREFERRED_TRIAL = 3;

  /** Study stops when no more than this many trials are left to prove a strategy in. */
  private static final int TRIALS_IN_RESERVE = 4;

  private final Environment environment;
  private final Random random;
  private final Journal journal;
  private final World world;
  private final Model model;
  private final Objectives objectives;
  private final Agenda agenda;
  private final Budgets budgets;
  private final Playbook playbook;
  private final PostMortem postMortem;
  private final List<Trial> trials = new ArrayList<>();

  /** Makes a learner that knows nothing of a game but the findings of static analysis. */
  public Learner(
      Prolog prolog, List<Term> findings, Environment environment, Random random, Journal journal) {
    this.environment = environment;
    this.random = random;
    this.journal = journal;
    world = World.of(prolog, findings, environment, journal);
    model = new Model(world);
    objectives = new Objectives(world, model);
    agenda = new Agenda(world);
    budgets = new Budgets(world.terrain());
    playbook = new Playbook(world);
    postMortem = new PostMortem(world, model);
  }

  /** Takes on knowledge from other games, to be believed until play contradicts it. */
  public void adopt(List<Belief> transferred, Mentor mentor) {
    playbook.adopt(transferred, mentor);
  }

  /** Plays until the first win, or until the trials run out. */
  public void playToWin(int maxTrials) {
    while (trials.size() < maxTrials && (trials.isEmpty() || !last().isWin())) {
      playTrial(false);
    }
  }

  /** Plays until a learned strategy wins a fresh trial, and tells whether one did in time. */
  public boolean master(int maxTrials) {
    playToWin(maxTrials);
    boolean curious = true;
    while (trials.size() < maxTrials) {
      boolean studying = curious && maxTrials - trials.size() > TRIALS_IN_RESERVE;
      boolean testing = !studying && !playbook.strategy().tops().isEmpty();
      long lessons = lessons();
      playTrial(studying);
      if (testing && last().isWin() && last().setbacks().isEmpty()) {
        return true;
      }
      curious =
          studying
              && (trials.size() < PREFERRED_TRIAL
                  || (last().isWin() ? postMortem.wasAmbiguous() : lessons() > lessons));
    }
    return false;
  }

  /** Returns the trials played so far. */
  public List<Trial> trials() {
    return List.copyOf(trials);
  }

  /** Returns all that is now believed. */
  public List<Belief> beliefs() {
    return world.knowledge().beliefs();
  }

  /** Returns the transferred beliefs that were withdrawn. */
  public List<Belief> refuted() {
    return world.knowledge().refuted();
  }

  /** Returns the map as it is now believed to be, as facts {@code (passage FROM TO)}. */
  public List<Term> passages() {
    return world.terrain().passages();
  }

  private void playTrial(boolean studying) {
    int number = trials.size() + 1;
    journal.note("begins trial", Int.of(number));
    Play play = new Play(world, model, environment, journal, number);
    budgets.renew();
    Navigator navigator =
        new Navigator(world, model, objectives.of(Objectives.WIN), budgets, random, play);
    Pilot pilot = new Pilot(world, model, objectives, navigator, play);
    boolean hadStrategy = !studying && !playbook.strategy().tops().isEmpty();
    agenda.beginTrial(studying);
    while (!play.isOver()) {
      agenda.next(play).ifPresentOrElse(d -> pursue(d, pilot, play), () -> guess(pilot, play));
    }
    agenda.review(play);
    trials.add(play.toTrial());
    postMortem.review(play, number);
    reviseStrategy(play, hadStrategy);
    journal.note("ends trial " + number + " with the score", Int.of(play.score()));
  }

  private void pursue(Decision decision, Pilot pilot, Play play) {
    int played = play.steps().size();
    journal.note(
        "after move " + played + ", pursues", term("for", decision.goal(), decision.task()));
    if (decision.goal().equals(Agenda.FOLLOW_STRATEGY)) {
      playbook.follow(pilot, play, decision.task());
      agenda.postpone(decision.goal());
      return;
    }
    boolean achieved = pilot.accomplish(decision.goal(), decision.task());
    if (!achieved && !play.isOver()) {
      journal.note("gives up, as " + pilot.obstacle() + ":", decision.goal());
    }
    if (!achieved
        || play.steps().size() == played
        || world.prolog().holds(term("oneAttempt", decision.goal()))) {
      agenda.review(play);
      agenda.postpone(decision.goal());
    }
    if (decision.goal().is("howTo", 1) && play.steps().size() > played) {
      world.knowledge().retract(term("openQuestion", decision.task()));
    }
  }

  /** Decides at random, avoiding nogoods. */
  private void guess(Pilot pilot, Play play) {
    List<Term> legal = world.judge().legalMoves(play.now());
    List<Term> open =
        legal.stream().filter(m -> !model.episodes().isNogood(play.now(), m)).toList();
    List<Term> choices = open.isEmpty() ? legal : open;
    pilot.improvise(term("guess"), choices.get(random.nextInt(choices.size())));
  }

  /** Keeps a strategy that won as it stood; otherwise a win gives a new one and a loss none. */
  private void reviseStrategy(Play play, boolean followed) {
    boolean own =
        playbook.strategy().methods().stream().noneMatch(world.knowledge()::isTransferred);
    if (play.isWon() && !(followed && own && last().setbacks().isEmpty())) {
      playbook.replaceWith(postMortem.extractStrategy(play.steps()));
    } else if (!play.isWon() && followed) {
      playbook.abandon();
    }
  }

  /** Counts what study is for: what things afford, what actions do, and what harms. */
  private long lessons() {
    List<String> topics = List.of("affords", "actionEffect", "harms");
    return beliefs().stream().filter(belief -> topics.contains(belief.fact().name())).count();
  }

  private Trial last() {
    return trials.get(trials.size() - 1);
  }
}
