package kindred.learner;

import static kindred.term.Terms.term;

import java.util.List;
import kindred.term.Term;

/** The strategy in force: which of its methods to follow, and what is left of it when one fails. */
final class Playbook {
  private final World world;
  private final Knowledge knowledge;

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

  /** Follows the first way to win that the model bears out or, failing that, the first of all. */
  void follow(Pilot pilot, Play play, Term task) {
    List<Term> tops = strategy().tops();
    Term chosen =
        tops.stream()
            .filter(top -> tops.size() == 1 || pilot.canWinBy(deferred(top)))
            .findFirst()
            .orElse(tops.get(0));
    List<Term> others = tops.stream().filter(top -> !top.equals(chosen)).toList();
    world.tell("shelved", 1, others.stream().map(top -> term("shelved", top.arg(1))).toList());
    pilot.follow(
        Agenda.FOLLOW_STRATEGY,
        task,
        (step, reason) -> {
          play.suffer(step, reason);
          drop(step);
        });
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

  /** Retracts every way to win, so that the next trial goes back to experiments. */
  void abandon() {
    strategy().tops().forEach(knowledge::retract);
  }
}
