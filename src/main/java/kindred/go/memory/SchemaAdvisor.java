package kindred.go.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import kindred.go.advice.Advisor;
import kindred.go.advice.Suggestion;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.cases.Perceiver;
import kindred.go.cases.PointCase;

/** Ranks every move that the theory allows: by reminding, then matching, then evaluation. */
final class SchemaAdvisor implements Advisor {
  /** The chance that a point needs, after the reminding, to be matched. */
  private static final float LEAST_CHANCE = 0.001f;

  /** All that a situation is made of. */
  private record Turn(int size, List<Step> steps) {
    static Turn of(Situation situation) {
      return new Turn(situation.size(), situation.steps());
    }
  }

  private final SchemaLibrary library;
  private final Judge judge;
  private final Map<String, Double> bonuses;
  private final Perceiver perceiver = new Perceiver();
  private final Recall recall;

  /** The features of the last position's finalists, and their rows in its matching. */
  private final byte[] described = new byte[Recall.EVALUATED * Trials.WIDTH];

  private int[] finalists = {};
  private Optional<Turn> lastRecalled = Optional.empty();

  SchemaAdvisor(SchemaLibrary library, Judge judge) {
    this.library = library;
    this.judge = judge;
    bonuses = judge.bonuses();
    recall = new Recall(library.forms, library.pool, new Expectations());
  }

  @Override
  public int[] rank(Situation situation) {
    float[] chances = chances(situation);
    return Arrays.stream(Chances.best(chances, chances.length, chances.length, 0))
        .map(row -> recall.reminding.cases.get(row).point())
        .toArray();
  }

  @Override
  public List<Suggestion> suggest(Situation situation, int most) {
    float[] chances = chances(situation);
    Reasons reasons = new Reasons(library, recall, situation.size(), finalists, described);
    Map<String, Set<Integer>> features = new TreeMap<>();
    Stream.concat(bonuses.keySet().stream(), library.forms.features.stream())
        .forEach(feature -> features.put(feature, judge.where(feature)));
    List<Suggestion> suggestions = new ArrayList<>();
    for (int row : Chances.best(chances, chances.length, most, 0)) {
      int point = recall.reminding.cases.get(row).point();
      List<String> findings = new ArrayList<>(reasons.findings(row));
      features.keySet().stream()
          .filter(f -> features.getOrDefault(f, Set.of()).contains(point))
          .forEach(findings::add);
      suggestions.add(new Suggestion(point, chances[row], reasons.precedents(row), findings));
    }
    return suggestions;
  }

  /** Returns the chance of each row of the reminding. */
  private float[] chances(Situation situation) {
    lookBack(situation);
    List<PointCase> cases = perceiver.cases(situation);
    judge.consider(situation, cases);
    judge.note(library.forms.features, cases);
    Set<Integer> vetoed = judge.vetoed();
    cases.removeIf(at -> vetoed.contains(at.point()));
    recall.consult(cases, bonusByPoint(), LEAST_CHANCE);
    finalists = recall.finalists(situation);
    float[] matched = Arrays.copyOf(recall.matching.chances, recall.reminded.length);
    revise(matched, finalists, evaluate());
    float[] chances = Arrays.copyOf(recall.reminding.chances, cases.size());
    revise(chances, recall.reminded, matched);
    return chances;
  }

  /** Recalls the last two turns. In a game that has gone on by a move, one is already known. */
  private void lookBack(Situation situation) {
    Optional<Situation> previous = situation.earlier(2);
    boolean known = previous.isPresent() && previous.map(Turn::of).equals(lastRecalled);
    lastRecalled = Optional.empty();
    if (!known) {
      previous.ifPresentOrElse(this::recallTurn, recall.hindsight::advance);
    }
    Optional<Situation> last = situation.earlier(1);
    last.ifPresentOrElse(this::recallTurn, recall.hindsight::advance);
    lastRecalled = last.map(Turn::of);
  }

  private void recallTurn(Situation earlier) {
    List<PointCase> cases = perceiver.cases(earlier);
    if (!library.forms.features.isEmpty()) {
      judge.consider(earlier, cases);
      judge.note(library.forms.features, cases);
    }
    recall.consult(cases, new float[Points.COUNT], Recall.FAIR_CHANCE);
    recall.hindsight.record(recall.matching);
  }

  private float[] bonusByPoint() {
    float[] byPoint = new float[Points.COUNT];
    bonuses.forEach(
        (name, bonus) -> judge.where(name).forEach(p -> byPoint[p] += bonus.floatValue()));
    return byPoint;
  }

  /** Returns the chances of the finalists among themselves, once the nets have had their say. */
  private float[] evaluate() {
    float[] scores = new float[finalists.length];
    for (int rank = 0; rank < finalists.length; rank++) {
      Net.describe(recall.matching.cases.get(finalists[rank]), described, rank * Trials.WIDTH);
      scores[rank] = recall.matching.scores[finalists[rank]];
    }
    for (Net net : library.nets) {
      for (int rank = 0; rank < finalists.length; rank++) {
        scores[rank] += net.weights()[net.leaf(described, rank * Trials.WIDTH)];
      }
    }
    Chances.fromScores(scores, scores, 0, scores.length);
    return scores;
  }

  /** Shares out again the chance that some rows have together. */
  private static void revise(float[] chances, int[] rows, float[] shares) {
    float together = (float) Arrays.stream(rows).mapToDouble(row -> chances[row]).sum();
    for (int i = 0; i < rows.length; i++) {
      chances[rows[i]] = together * shares[i];
    }
  }
}
