import java.nio.file.Path;
import java.time.Duration;
import kindred.gdl.Throughput;
import kindred.io.Text;
import org.repackage.sancho_v1_61c.org.ggp.base.util.game.Game;
import org.repackage.sancho_v1_61c.org.ggp.base.util.propnet.polymorphic.forwardDeadReckon.ForwardDeadReckonInternalMachineState;
import org.repackage.sancho_v1_61c.org.ggp.base.util.propnet.polymorphic.forwardDeadReckon.ForwardDeadReckonLegalMoveInfo;
import org.repackage.sancho_v1_61c.org.ggp.base.util.statemachine.Role;
import org.repackage.sancho_v1_61c.org.ggp.base.util.statemachine.implementation.propnet.forwardDeadReckon.ForwardDeadReckonPropnetStateMachine;

/**
 * Prints the states a second and the start-up time of Sancho's propositional network on a local
 * game file. Its tuning phase, which runs for as long as it is given, does not count as start-up.
 */
final class Sancho {
  private static final int TUNING_MILLIS = 5_000;
  private static final int MATCHES_PER_ROUND = 100;

  private final ForwardDeadReckonPropnetStateMachine machine;
  private final ForwardDeadReckonInternalMachineState initial;
  private final ForwardDeadReckonInternalMachineState state;
  private final ForwardDeadReckonInternalMachineState successor;
  private final ForwardDeadReckonLegalMoveInfo[] jointMove;

  private Sancho(ForwardDeadReckonPropnetStateMachine machine) {
    this.machine = machine;
    initial = machine.createInternalState(machine.getInitialState());
    state = machine.createEmptyInternalState();
    successor = machine.createEmptyInternalState();
    jointMove = new ForwardDeadReckonLegalMoveInfo[machine.getNumRoles()];
  }

  public static void main(String[] args) {
    long started = System.nanoTime();
    String rules = Game.preprocessRulesheet(Text.read(Path.of(args[0])).content());
    var machine = new ForwardDeadReckonPropnetStateMachine();
    machine.initialize(Game.createEphemeralGame(rules).getRules());
    long ready = Duration.ofNanos(System.nanoTime() - started).toMillis();
    machine.enableGreedyRollouts(false, true);
    machine.optimizeStateTransitionMechanism(System.currentTimeMillis() + TUNING_MILLIS);
    Duration time = Duration.ofSeconds(Long.parseLong(args[1]));
    System.out.println(Throughput.perSecond(new Sancho(machine)::round, time) + " " + ready);
    System.exit(0);
  }

  private long round() {
    long states = 0;
    for (int match = 0; match < MATCHES_PER_ROUND; match++) {
      for (state.copy(initial); !machine.isTerminal(state); states++) {
        moveAtRandom();
      }
      for (Role role : machine.getRoles()) {
        machine.getGoal(state, role);
      }
    }
    return states;
  }

  private void moveAtRandom() {
    var legal = machine.getLegalMoveSet(state);
    for (int role = 0; role < jointMove.length; role++) {
      jointMove[role] = legal.getRandomMove(role);
    }
    machine.getNextState(state, null, jointMove, successor);
    state.copy(successor);
  }
}
