package kindred.go.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import kindred.experiment.Progress;
import kindred.go.advice.SourceGame;
import kindred.go.analogy.CaseBase;
import kindred.go.analogy.CaseBaseFormat;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.cases.FeatureExtractor;
import kindred.go.cases.PointCase;
import kindred.go.sgf.GameRecord;
import kindred.io.InputException;

/**
 * Learns a library from expert games: first the schemas and the precedents, in one pass, and then
 * the trees.
 */
public final class Trainer {
  /** Trees learn from the later games, by when the schemas are nearly as good as they will be. */
  private static final double TREE_SHARE = 0.7;

  private static final int MOST_EXAMPLES = 400_000;
  private static final int MOST_PRECEDENTS = 100_000;

  /** Precedents are drawn from this share of the games, so that the rest can weigh them. */
  private static final double PRECEDENT_GAMES = 0.4;

  /** One tree is grown for so many examples, within these bounds. */
  private static final int EXAMPLES_PER_TREE = 100;

  private static final int LEAST_TREES = 400;
  private static final int MOST_TREES = 1000;

  /**
   * Of the endgame, which is long and repeats itself, only a third is studied, in runs of moves.
   */
  private static final int ENDGAME = 170;

  private static final int RUN = 8;

  /**
   * How to learn.
   *
   * @param theory gives the forms, and any features of the user's
   * @param seed draws the order of the games and every sample
   * @param threads how many threads grow the trees; the result is the same for any number
   * @param usesAnalogy whether to use the structure of groups; without it, patterns stand alone
   */
  public record Settings(GoTheory theory, long seed, int threads, boolean usesAnalogy) {}

  private final Forms forms;
  private final TheoryQueries queries;
  private final SchemaLearner learner;
  private final SchemaRetrieval retrieval;
  private final TrainingSet examples;
  private final FeatureExtractor extractor = new FeatureExtractor();
  private final float[] noBonuses = new float[Points.COUNT];
  private final CaseBase precedents = new CaseBase();
  private final SplittableRandom random;
  private final double precedentShare;
  private long movesBeforeExamples;

  private Trainer(Settings settings, long moves) {
    GoTheory theory = settings.theory;
    long seed = settings.seed;
    random = new SplittableRandom(~seed);
    precedentShare = settings.usesAnalogy ? MOST_PRECEDENTS / (PRECEDENT_GAMES * moves) : 0;
    forms = theory.forms();
    queries = theory.queries();
    learner = new SchemaLearner(forms, moves, new SplittableRandom(seed));
    retrieval = new SchemaRetrieval(forms, learner.table, learner.priors);
    examples =
        new TrainingSet(
            (int) Math.min(MOST_EXAMPLES, (long) (TREE_SHARE * moves)), settings.usesAnalogy);
    movesBeforeExamples = moves - examples.chosen.length;
  }

  /** Says which parts of a library learn from only a sample of some games' moves. */
  public static List<String> samples(List<GameRecord> games, boolean usesAnalogy) {
    long moves = games.stream().mapToLong(Trainer::studied).sum();
    List<String> notes = new ArrayList<>();
    if (games.stream().anyMatch(game -> game.moves().size() > ENDGAME)) {
      notes.add(
          "After move %d of a game, only a third of the moves were studied.".formatted(ENDGAME));
    }
    if (usesAnalogy && PRECEDENT_GAMES * moves > MOST_PRECEDENTS) {
      notes.add("Its precedents for analogy are a sample of %,d moves.".formatted(MOST_PRECEDENTS));
    }
    if (TREE_SHARE * moves > MOST_EXAMPLES) {
      notes.add("Its decision trees learned from only %,d moves.".formatted(MOST_EXAMPLES));
    }
    return notes;
  }

  /** Learns from some games. */
  public static SchemaLibrary learn(List<GameRecord> games, Settings settings, Progress progress) {
    long seed = settings.seed;
    if (games.size() > MoveId.MOST_GAMES) {
      throw new InputException("a library learns from at most 2,097,152 games");
    }
    List<GameRecord> order = new ArrayList<>(games);
    Collections.shuffle(order, new Random(seed));
    Trainer trainer = new Trainer(settings, order.stream().mapToLong(Trainer::studied).sum());
    progress.each("games", order.size(), game -> trainer.study(order.get(game), game));
    SchemaTable schemas = trainer.learner.schemas();
    List<DecisionTree> trees = growTrees(trainer.examples, settings, progress);
    CaseBaseFormat.round(trainer.precedents);
    return new SchemaLibrary(
        order.stream().map(SourceGame::of).toList(),
        trainer.forms,
        schemas,
        trainer.precedents,
        trees);
  }

  private static List<DecisionTree> growTrees(
      TrainingSet examples, Settings settings, Progress progress) {
    ForkJoinPool threads = new ForkJoinPool(settings.threads);
    try {
      GradientBooster booster = new GradientBooster(examples, new SplittableRandom(settings.seed));
      List<DecisionTree> trees = new ArrayList<>();
      int count = Math.max(LEAST_TREES, Math.min(MOST_TREES, examples.count / EXAMPLES_PER_TREE));
      progress.each("trees", count, tree -> trees.add(booster.grow(threads)));
      return trees.stream().filter(tree -> !tree.isBlank()).toList();
    } finally {
      threads.shutdown();
    }
  }

  private static long studied(GameRecord game) {
    return IntStream.rangeClosed(1, game.moves().size()).filter(Trainer::isStudied).count();
  }

  private static boolean isStudied(int move) {
    return move <= ENDGAME || (move / RUN % 3 == 0 && move <= MoveId.MOST_MOVES);
  }

  private void study(GameRecord game, int number) {
    CandidateSampler sampler = new CandidateSampler();
    IntStream.range(0, RecentPredictions.TURNS).forEach(turn -> retrieval.recent.advance());
    List<Step.Move> moves = game.moves();
    game.replay(
        (situation, move) -> {
          int turn = situation.moves().size() + 1;
          if (isStudied(turn)) {
            study(situation, sampler, move.point(), MoveId.of(number, turn));
            if (precedents.size() < MOST_PRECEDENTS && random.nextDouble() < precedentShare) {
              notePrecedent(situation, moves.subList(turn - 1, moves.size()), number);
            }
          }
        });
    learner.endGame();
    precedents.endGame();
  }

  /** Keeps the first of some moves, the rest of a game, with the structure around it. */
  private void notePrecedent(Situation situation, List<Step.Move> rest, int game) {
    int played = rest.get(0).point();
    PointCase at =
        retrieval.reminding.cases.stream()
            .filter(each -> each.point() == played)
            .findFirst()
            .orElseGet(() -> extractor.cases(situation, point -> point == played).get(0));
    precedents.note(at.structure(), situation, rest, game);
  }

  private void study(Situation situation, CandidateSampler sampler, int expertMove, int moveId) {
    List<PointCase> cases = extractor.cases(situation, sampler.focus(situation));
    if (!forms.features.isEmpty()) {
      queries.consider(situation, cases);
      queries.note(forms.features, cases);
    }
    retrieval.consult(cases, noBonuses, SchemaRetrieval.FAIR_CHANCE);
    sampler.remember(situation, retrieval.reminding);
    int[] finalists = retrieval.finalists(situation);
    AnalogyFeatures analogies = new AnalogyFeatures(precedents, retrieval.matching, finalists);
    analogies.learn(expertMove);
    if (movesBeforeExamples-- <= 0 && isStudied(MoveId.move(moveId) - RecentPredictions.TURNS)) {
      examples.add(retrieval.matching, finalists, analogies.scores, expertMove, moveId);
    }
    retrieval.recent.record(retrieval.matching);
    learner.learn(retrieval.reminding, expertMove, moveId);
    learner.learn(retrieval.matching, expertMove, moveId);
    learner.endMove();
  }
}
