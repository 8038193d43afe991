import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.Playouts;
import kindred.io.InputException;
import kindred.io.Text;

/**
 * Brings many games to full speed in one JVM, and reports how long the slowest took by the clock.
 *
 * <pre>java -Xmx2g -cp target/kindred.jar benchmarks/gdl/StartUp.java GAME...</pre>
 */
final class StartUp {
  private static final int SHOWN = 5;

  private record Start(String game, long millis, boolean circuit) {}

  public static void main(String[] files) {
    List<Start> starts = new ArrayList<>();
    for (String file : files) {
      try {
        starts.add(start(Path.of(file)));
      } catch (InputException e) {
        System.out.println("refused: " + e.getMessage());
      }
    }
    starts.sort(Comparator.comparingLong(Start::millis).reversed());
    System.out.printf(
        "%d games, %d on a circuit; median %d ms%n",
        starts.size(),
        starts.stream().filter(Start::circuit).count(),
        starts.isEmpty() ? 0 : starts.get(starts.size() / 2).millis);
    starts.stream().limit(SHOWN).forEach(s -> System.out.printf("%6d ms  %s%n", s.millis, s.game));
  }

  private static Start start(Path file) {
    long started = millis();
    Playouts playouts = Playouts.of(Game.read(Text.read(file)), Engine.FAST).atFullSpeed();
    return new Start(file.getFileName().toString(), millis() - started, playouts.width() > 1);
  }

  private static long millis() {
    return System.nanoTime() / 1_000_000;
  }
}
