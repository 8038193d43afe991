package kindred.analysis.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analysis.Analysis;
import kindred.analysis.BoardFindings;
import kindred.analysis.Normaliser;
import kindred.term.Term;
import kindred.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Makes instances of an analysed game, as worlds with open rules. The game is read once, for the
 * first. For one thread.
 */
public final class OpenGdlWorlds implements Supplier<World> {
  private final Normaliser normaliser;
  private final Analysis analysis;
  private final List<Term> findings = new ArrayList<>();
  private @Nullable GdlReading reading;

  /** Takes a game as a normaliser has it, and what analysis found. */
  public OpenGdlWorlds(Normaliser normaliser, Analysis analysis) {
    this.normaliser = normaliser;
    this.analysis = analysis;
  }

  @Override
  public World get() {
    if (reading == null) {
      Set<String> constants =
          analysis.findings("constantPred").stream()
              .map(found -> found.arg(0).name())
              .collect(Collectors.toSet());
      reading = GdlReading.of(normaliser.game(), constants);
    }
    GdlRules rules = new GdlRules(reading, findings);
    if (findings.isEmpty()) {
      Stream.of(
              reading.findings(),
              analysis.findings(),
              BoardFindings.of(normaliser, analysis, rules))
          .forEach(findings::addAll);
    }
    return new GdlWorld(reading, Optional.of(rules));
  }
}
