package kindred.go.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kindred.go.board.Symmetry;

/**
 * Structure mapping, specialised to Go cases. In their vocabulary X and O can map only to
 * themselves, and that fixes the colours; so a mapping is just a way to pair the four directions,
 * and one that keeps the board's shape is one of eight symmetries. A mapping scores one for each
 * fact that it matches.
 */
final class GoMatcher {
  /** SME's defaults: the most mappings of a match, and the share of the best that each needs. */
  private static final int MOST_MAPPINGS = 3;

  private static final double CUTOFF = 0.8;

  /** A way to turn the target, and the facts that the base then shares with it. */
  record Mapping(Symmetry symmetry, GoCase common) {
    int score() {
      return common.size();
    }
  }

  private final List<GoCase> turnings;

  GoMatcher(GoCase target) {
    turnings = target.turnings();
  }

  /** Returns the mapping from a base under one symmetry. */
  Mapping under(Symmetry symmetry, GoCase base) {
    return new Mapping(symmetry, base.common(turnings.get(symmetry.index())));
  }

  /** Returns the best mapping from a base. */
  Mapping best(GoCase base) {
    Mapping best = under(Symmetry.ALL.get(0), base);
    for (Symmetry symmetry : Symmetry.ALL) {
      Mapping next = under(symmetry, base);
      best = next.score() > best.score() ? next : best;
    }
    return best;
  }

  /** Returns the best few mappings from a base, best first. */
  List<Mapping> match(GoCase base) {
    List<Mapping> mappings = new ArrayList<>(Symmetry.COUNT);
    Symmetry.ALL.forEach(symmetry -> mappings.add(under(symmetry, base)));
    mappings.sort(Comparator.comparingInt(mapping -> -mapping.score()));
    int kept = 1;
    while (kept < MOST_MAPPINGS && mappings.get(kept).score() >= CUTOFF * mappings.get(0).score()) {
      kept++;
    }
    return mappings.subList(0, kept);
  }
}
