package kindred.go.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Precedent;
import kindred.go.advice.Suggestion;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.paper.GoMatcher.Mapping;

/** Matches a problem to every case, and ranks the candidate inferences by their match scores. */
final class PaperAdvisor implements MoveAdvisor {
  private static final int MOST_PRECEDENTS = 3;

  /**
   * Where a case says to play.
   *
   * @param point the point, or {@link Points#PASS} if it is off the board
   * @param reach how far it lies from the move that it is relative to, which breaks ties
   */
  private record Inference(int point, int reach, int base, Mapping mapping, int score) {}

  private static final Comparator<Inference> BEST_FIRST =
      Comparator.<Inference>comparingInt(each -> -each.score).thenComparingInt(Inference::reach);

  private final PaperLibrary library;
  private final List<StoredCase> cases;
  private final boolean filters;

  PaperAdvisor(PaperLibrary library, List<StoredCase> cases, boolean filters) {
    this.library = library;
    this.cases = cases;
    this.filters = filters;
  }

  @Override
  public int[] rank(Situation situation) {
    IntStream points = infer(situation).stream().mapToInt(Inference::point);
    return (filters ? points.distinct().filter(point -> isValid(situation, point)) : points)
        .toArray();
  }

  @Override
  public List<Suggestion> suggest(Situation situation, int most) {
    Map<Integer, List<Inference>> byPoint =
        infer(situation).stream()
            .collect(
                Collectors.groupingBy(Inference::point, LinkedHashMap::new, Collectors.toList()));
    return byPoint.values().stream()
        .filter(alike -> isValid(situation, alike.get(0).point))
        .limit(most)
        .map(alike -> suggestion(situation, alike))
        .toList();
  }

  private static boolean isValid(Situation situation, int point) {
    return point != Points.PASS && situation.board().isLegal(situation.player(), point);
  }

  private List<Inference> infer(Situation situation) {
    GoMatcher matcher = new GoMatcher(GoCase.of(situation));
    List<Inference> inferences = new ArrayList<>();
    for (int base = 0; base < cases.size(); base++) {
      GoCase facts = cases.get(base).facts();
      for (Mapping mapping : matcher.match(facts)) {
        for (int ago = 1; ago <= 2; ago++) {
          int offset = ago == 1 ? facts.qFromX() : facts.qFromO();
          if (offset != GoCase.UNKNOWN) {
            int point = project(situation, ago, offset, mapping);
            inferences.add(
                new Inference(point, GoCase.steps(offset), base, mapping, mapping.score()));
          }
        }
      }
    }
    inferences.sort(BEST_FIRST);
    return inferences;
  }

  /** Carries an offset from one of the base's last moves over to the board. */
  private static int project(Situation situation, int ago, int offset, Mapping mapping) {
    int turned = GoCase.turned(offset, mapping.symmetry().inverse());
    return GoCase.shifted(situation.recent(ago), turned, situation.size());
  }

  private Suggestion suggestion(Situation situation, List<Inference> alike) {
    Set<Integer> cited = new HashSet<>();
    List<Precedent> precedents =
        alike.stream()
            .filter(inference -> cited.add(inference.base))
            .limit(MOST_PRECEDENTS)
            .map(inference -> precedent(situation, inference))
            .toList();
    return new Suggestion(
        alike.get(0).point, alike.get(0).score, Optional.empty(), precedents, List.of());
  }

  private Precedent precedent(Situation situation, Inference inference) {
    GoCase common = inference.mapping.common();
    Set<Integer> points = new TreeSet<>(List.of(inference.point, situation.recent(1)));
    for (int ago = 1; ago <= 2; ago++) {
      for (int bit : GoCase.bits(ago == 1 ? common.aroundX() : common.aroundO())) {
        points.add(project(situation, ago, GoCase.offsetOf(bit), inference.mapping));
        points.add(situation.recent(ago));
      }
    }
    points.remove(Points.PASS);
    StoredCase base = cases.get(inference.base);
    String description = "%d of its %d facts match".formatted(inference.score, base.facts().size());
    return library.cite(
        base, inference.base + 1, description, List.copyOf(points), inference.score);
  }
}
