import java.nio.file.Path;
import java.time.Duration;
import kindred.gdl.Throughput;
import kindred.io.Text;
import org.ggp.base.util.game.Game;
import org.ggp.base.util.statemachine.MachineState;
import org.ggp.base.util.statemachine.StateMachine;
import org.ggp.base.util.statemachine.implementation.prover.ProverStateMachine;

/** Prints the states a second and the start-up time of ggp-base's prover on a local game file. */
final class Prover {
  public static void main(String[] args) {
    long started = System.nanoTime();
    String rules = Game.preprocessRulesheet(Text.read(Path.of(args[0])).content());
    StateMachine machine = new ProverStateMachine();
    machine.initialize(Game.createEphemeralGame(rules).getRules());
    long ready = Duration.ofNanos(System.nanoTime() - started).toMillis();
    Duration time = Duration.ofSeconds(Long.parseLong(args[1]));
    System.out.println(Throughput.perSecond(() -> playout(machine), time) + " " + ready);
  }

  private static long playout(StateMachine machine) {
    try {
      long states = 0;
      MachineState state = machine.getInitialState();
      for (; !machine.isTerminal(state); states++) {
        state = machine.getRandomNextState(state);
      }
      machine.getGoals(state);
      return states;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
