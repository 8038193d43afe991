package kindred.learner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;

/**
 * The rounds of agents that pay the avatar no heed: where each went from a cell, facing some way.
 * One that has not been seen there is expected to go on as it faces.
 */
final class Routes {
  /** An agent's place, and the facts that say which way it faces. */
  record Pose(Thing thing, List<Term> bearings) {}

  private final World world;
  private final Map<Being, Mask> bearings = new HashMap<>();
  private final Map<Pose, Pose> seen = new HashMap<>();

  Routes(World world) {
    this.world = world;
  }

  void remember(Step step, Thing was, Thing is) {
    seen.put(pose(step.before(), was), pose(step.after(), is));
  }

  /** Returns the pose in which an agent is expected to end the turn. */
  Pose next(Situation before, Thing agent) {
    Pose pose = pose(before, agent);
    Pose known = seen.get(pose);
    Cell way =
        pose.bearings().isEmpty()
            ? null
            : world.terrain().compass().direction(pose.bearings().get(0));
    if (known != null
        || way == null
        || !world.terrain().isOpen(agent.cell(), agent.cell().plus(way))) {
      return known == null ? pose : known;
    }
    return new Pose(world.fluents().placed(agent.being(), agent.cell().plus(way)), pose.bearings());
  }

  void advance(Situation before, Thing agent, Draft draft) {
    Pose next = next(before, agent);
    pose(before, agent).bearings().forEach(fact -> draft.set(fact, false));
    next.bearings().forEach(fact -> draft.set(fact, true));
    draft.move(agent, next.thing().cell());
  }

  private Pose pose(Situation situation, Thing agent) {
    return new Pose(
        agent, situation.facts(bearings.computeIfAbsent(agent.being(), this::bearingsOf)));
  }

  private Mask bearingsOf(Being agent) {
    return world
        .fluents()
        .mask(
            f -> world.survey().isBearing(f) && (f.arity() == 1 || f.args().contains(agent.name)));
  }
}
