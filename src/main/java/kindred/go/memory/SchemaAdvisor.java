package kindred.go.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import kindred.go.advice.Assessment;
import kindred.go.advice.GroupAnalogy;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Suggestion;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.cases.Feature;
import kindred.go.cases.FeatureExtractor;
import kindred.go.cases.PointCase;

/** Ranks every move that the theory allows: by reminding, then matching, then evaluation. */
final class SchemaAdvisor implements MoveAdvisor {
  /** The chance that a point needs, after the reminding, to be matched. */
  private static final float LEAST_CHANCE = 0.001f;

  /**
   * What a finalist far from the last two moves gains. A player easily sees the local replies, so a
   * few of those are traded for more far moves. The size was chosen on held-out games.
   */
  private static final float FAR_BONUS = 0.3f;

  /** All that a situation is made of. */
  private record Turn(int size, List<Step> steps) {
    static Turn of(Situation situation) {
      return new Turn(situation.size(), situation.steps());
    }
  }

  private final SchemaLibrary library;
  private final TheoryQueries queries;
  private final Map<String, Double> bonuses;
  private final FeatureExtractor extractor = new FeatureExtractor();
  private final SchemaRetrieval retrieval;

  /** The features of the last position's finalists, and their rows in its matching. */
  private final byte[] described = new byte[SchemaRetrieval.EVALUATED * TrainingSet.WIDTH];

  private int[] finalists = {};
  private Optional<Turn> lastRecalled = Optional.empty();

  SchemaAdvisor(SchemaLibrary library, TheoryQueries queries) {
    this.library = library;
    this.queries = queries;
    bonuses = queries.bonuses();
    retrieval = new SchemaRetrieval(library.forms, library.table, new PriorWeights());
  }

  @Override
  public int[] rank(Situation situation) {
    float[] chances = chances(situation);
    return Arrays.stream(MoveProbabilities.best(chances, chances.length, chances.length, 0))
        .map(row -> retrieval.reminding.cases.get(row).point())
        .toArray();
  }

  @Override
  public List<Suggestion> suggest(Situation situation, int most) {
    return explained(situation, chances(situation), most);
  }

  @Override
  public Assessment assess(Situation situation, int played, int most) {
    float[] chances = chances(situation);
    int row = retrieval.reminding.rowOf(played);
    List<Integer> rows =
        Arrays.stream(MoveProbabilities.best(chances, chances.length, chances.length, 0))
            .boxed()
            .toList();
    return new Assessment(
        rows.indexOf(row) + 1, row < 0 ? 0 : chances[row], explained(situation, chances, most));
  }

  private List<Suggestion> explained(Situation situation, float[] chances, int most) {
    Explainer reasons = new Explainer(library, retrieval, situation.size(), finalists, described);
    Map<String, Set<Integer>> features = new TreeMap<>();
    Stream.concat(bonuses.keySet().stream(), library.forms.features.stream())
        .forEach(feature -> features.put(feature, queries.where(feature)));
    List<Suggestion> suggestions = new ArrayList<>();
    for (int row : MoveProbabilities.best(chances, chances.length, most, 0)) {
      int point = retrieval.reminding.cases.get(row).point();
      List<String> findings = new ArrayList<>(reasons.findings(row));
      features.keySet().stream()
          .filter(f -> features.getOrDefault(f, Set.of()).contains(point))
          .forEach(findings::add);
      suggestions.add(
          new Suggestion(
              point, chances[row], analogy(situation, row), reasons.precedents(row), findings));
    }
    return suggestions;
  }

  private Optional<GroupAnalogy> analogy(Situation situation, int row) {
    PointCase at = retrieval.reminding.cases.get(row);
    return library
        .precedents
        .retrieve(at.structure())
        .explain(situation, at.point(), game -> library.sources().get(game).title());
  }

  /** Returns the chance of each row of the reminding. */
  private float[] chances(Situation situation) {
    lookBack(situation);
    List<PointCase> cases = extractor.cases(situation);
    queries.consider(situation, cases);
    queries.note(library.forms.features, cases);
    Set<Integer> vetoed = queries.vetoed();
    cases.removeIf(at -> vetoed.contains(at.point()));
    retrieval.consult(cases, bonusByPoint(), LEAST_CHANCE);
    finalists = retrieval.finalists(situation);
    float[] matched = Arrays.copyOf(retrieval.matching.chances, retrieval.reminded.length);
    revise(matched, finalists, evaluate());
    float[] chances = Arrays.copyOf(retrieval.reminding.chances, cases.size());
    revise(chances, retrieval.reminded, matched);
    return chances;
  }

  /** Recalls the last two turns. In a game that has gone on by a move, one is already known. */
  private void lookBack(Situation situation) {
    Optional<Situation> previous = situation.earlier(2);
    boolean known = previous.isPresent() && previous.map(Turn::of).equals(lastRecalled);
    lastRecalled = Optional.empty();
    if (!known) {
      previous.ifPresentOrElse(this::recallTurn, retrieval.recent::advance);
    }
    Optional<Situation> last = situation.earlier(1);
    last.ifPresentOrElse(this::recallTurn, retrieval.recent::advance);
    lastRecalled = last.map(Turn::of);
  }

  private void recallTurn(Situation earlier) {
    List<PointCase> cases = extractor.cases(earlier);
    if (!library.forms.features.isEmpty()) {
      queries.consider(earlier, cases);
      queries.note(library.forms.features, cases);
    }
    retrieval.consult(cases, new float[Points.COUNT], SchemaRetrieval.FAIR_CHANCE);
    retrieval.recent.record(retrieval.matching);
  }

  private float[] bonusByPoint() {
    float[] byPoint = new float[Points.COUNT];
    bonuses.forEach(
        (name, bonus) -> queries.where(name).forEach(p -> byPoint[p] += bonus.floatValue()));
    return byPoint;
  }

  /** Returns the chances of the finalists among themselves, once the trees have had their say. */
  private float[] evaluate() {
    float[] scores = new AnalogyFeatures(library.precedents, retrieval.matching, finalists).scores;
    for (int rank = 0; rank < finalists.length; rank++) {
      DecisionTree.describe(
          retrieval.matching.cases.get(finalists[rank]), described, rank * TrainingSet.WIDTH);
      scores[rank] +=
          retrieval.matching.cases.get(finalists[rank]).get(Feature.FAR_RANK) > 0 ? FAR_BONUS : 0;
    }
    for (DecisionTree tree : library.trees) {
      for (int rank = 0; rank < finalists.length; rank++) {
        scores[rank] += tree.weights()[tree.leaf(described, rank * TrainingSet.WIDTH)];
      }
    }
    MoveProbabilities.fromScores(scores, scores, 0, scores.length);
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
