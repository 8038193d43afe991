package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/** The strategy in force: which of its methods to follow, and what is left of it when one fails. */
final class Playbook {
  private final World world;
  private final Knowledge knowledge;
  private Mentor mentor = Mentor.FIRM;
  private boolean isRepaired;

  Playbook(World world) {
    this.world = world;
    knowledge = world.knowledge();
  }

  Strategy strategy() {
    return new Strategy(knowledge.facts(Strategy.METHOD));
  }

  void replaceWith(List<Term> methods) {
    knowledge.settle(Strategy.METHOD, method -> true, methods);
  }

  /** Takes on knowledge from other games, and the mentor to go back to when it fails. */
  void adopt(List<Belief> transferred, Mentor source) {
    mentor = source;
    knowledge.replaceTransferred(transferred);
  }

  /** Follows the strategy, starting over whenever the mentor repairs it. */
  void follow(Pilot pilot, Play play, Term task) {
    do {
      isRepaired = false;
      if (!strategy().tops().isEmpty()) { // A user's theory may bring methods of its own instead.
        choose(pilot, play);
      }
      pilot.follow(Agenda.FOLLOW_STRATEGY, task, (step, reason) -> goOnWithout(step, reason, play));
    } while (isRepaired && !play.isOver() && !strategy().tops().isEmpty());
  }

  /** Picks the first way to win that the model bears out or, failing that, the first of all. */
  private void choose(Pilot pilot, Play play) {
    Map<Term, Term> origins = new LinkedHashMap<>();
    strategy()
        .tops()
        .forEach(top -> variants(top, play.now()).forEach(way -> origins.putIfAbsent(way, top)));
    Term chosen =
        origins.keySet().stream()
            .filter(way -> origins.size() == 1 || pilot.canWinBy(deferred(way)))
            .findFirst()
            .orElse(origins.keySet().iterator().next());
    knowledge.adapt(Objects.requireNonNull(origins.get(chosen)), chosen);
    world.tell(
        "shelved",
        1,
        strategy().tops().stream()
            .filter(top -> !top.equals(chosen))
            .map(top -> term("shelved", top.arg(1)))
            .toList());
  }

  private List<Term> variants(Term top, Situation now) {
    if (!knowledge.isTransferred(top)) {
      return List.of(top);
    }
    world.tell(
        "stepsTo",
        2,
        now.things().stream()
            .map(
                t ->
                    term(
                        "stepsTo",
                        t.entity(),
                        Int.of(world.terrain().distance(t.cell(), now.here()))))
            .distinct()
            .toList());
    List<Term> variants =
        Facts.ask(world.prolog(), "variant", Terms.list(Strategy.steps(top)), WHAT).stream()
            .map(steps -> Strategy.method(Strategy.task(top), Facts.items(steps)))
            .toList();
    return variants.isEmpty() ? List.of(top) : variants;
  }

  /**
   * Takes a failed step to the mentor, or else drops it, and tells whether to go on with the rest.
   */
  private boolean goOnWithout(Term step, String reason, Play play) {
    play.suffer(step, reason);
    boolean borrowed = strategy().tops().stream().anyMatch(knowledge::isTransferred);
    Optional<List<Belief>> repair =
        borrowed ? mentor.reconsider(step, knowledge.observed()) : Optional.empty();
    isRepaired = repair.isPresent();
    repair.ifPresentOrElse(knowledge::replaceTransferred, () -> drop(step));
    return !isRepaired;
  }

  private static List<Term> deferred(Term method) {
    return Strategy.steps(method).stream().map(step -> term("doPlan", step)).toList();
  }

  /** Retracts a failed step, and makes a learning goal of it. */
  private void drop(Term step) {
    for (Term top : strategy().tops()) {
      List<Term> rest = Strategy.steps(top).stream().filter(s -> !s.equals(step)).toList();
      if (rest.isEmpty()) {
        knowledge.retract(top);
      } else if (rest.size() < Strategy.steps(top).size()) {
        knowledge.weaken(top, Strategy.method(Strategy.task(top), rest));
      }
    }
    knowledge.learn(term("openQuestion", step));
  }

  /**
   * Retracts every way to win, so that the next trial goes back to experiments, unless it has just
   * been repaired.
   */
  void abandon() {
    if (!isRepaired) {
      strategy().tops().forEach(knowledge::retract);
    }
  }
}
