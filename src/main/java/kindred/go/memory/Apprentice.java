package kindred.go.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import kindred.experiment.Progress;
import kindred.go.advice.Source;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.cases.Perceiver;
import kindred.go.cases.PointCase;
import kindred.go.sgf.GameRecord;
import kindred.io.InputException;

/** Learns a library from expert games: first the schemas, in one pass, and then the nets. */
public final class Apprentice {
  /** Nets learn from the later games, by when the schemas are nearly as good as they will be. */
  private static final double NET_SHARE = 0.7;

  private static final int MOST_TRIALS = 400_000;
  private static final int NETS = 400;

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
   * @param threads how many threads grow the nets; the result is the same for any number
   */
  public record Settings(GoTheory theory, long seed, int threads) {}

  private final Forms forms;
  private final Judge judge;
  private final Induction induction;
  private final Recall recall;
  private final Trials trials;
  private final Perceiver perceiver = new Perceiver();
  private final float[] noBonuses = new float[Points.COUNT];
  private long movesBeforeTrials;

  private Apprentice(GoTheory theory, long moves, long seed) {
    forms = theory.forms();
    judge = theory.judge();
    induction = new Induction(forms, moves, new SplittableRandom(seed));
    recall = new Recall(forms, induction.pool, induction.expectations);
    trials = new Trials((int) Math.min(MOST_TRIALS, (long) (NET_SHARE * moves)));
    movesBeforeTrials = moves - trials.chosen.length;
  }

  /** Learns from some games. */
  public static SchemaLibrary learn(List<GameRecord> games, Settings settings, Progress progress) {
    long seed = settings.seed;
    if (games.size() > Occasion.MOST_GAMES) {
      throw new InputException("a library learns from at most 2,097,152 games");
    }
    List<GameRecord> order = new ArrayList<>(games);
    Collections.shuffle(order, new Random(seed));
    Apprentice apprentice =
        new Apprentice(settings.theory, order.stream().mapToLong(Apprentice::studied).sum(), seed);
    progress.each("games", order.size(), game -> apprentice.study(order.get(game), game));
    Pool schemas = apprentice.induction.schemas();
    List<Net> nets = growNets(apprentice.trials, settings, progress);
    return new SchemaLibrary(
        order.stream().map(Source::of).toList(), apprentice.forms, schemas, nets);
  }

  private static List<Net> growNets(Trials trials, Settings settings, Progress progress) {
    ForkJoinPool threads = new ForkJoinPool(settings.threads);
    try {
      NetGrower grower = new NetGrower(trials, new SplittableRandom(settings.seed));
      List<Net> nets = new ArrayList<>();
      progress.each("nets", NETS, net -> nets.add(grower.grow(threads)));
      return nets.stream().filter(net -> !net.isBlank()).toList();
    } finally {
      threads.shutdown();
    }
  }

  private static long studied(GameRecord game) {
    return IntStream.rangeClosed(1, game.moves().size()).filter(Apprentice::isStudied).count();
  }

  private static boolean isStudied(int move) {
    return move <= ENDGAME || (move / RUN % 3 == 0 && move <= Occasion.MOST_MOVES);
  }

  private void study(GameRecord game, int number) {
    Attention attention = new Attention();
    IntStream.range(0, Hindsight.TURNS).forEach(turn -> recall.hindsight.advance());
    game.replay(
        (situation, move) -> {
          int turn = situation.moves().size() + 1;
          if (isStudied(turn)) {
            study(situation, attention, move.point(), Occasion.of(number, turn));
          }
        });
    induction.endGame();
  }

  private void study(Situation situation, Attention attention, int expertMove, int occasion) {
    List<PointCase> cases = perceiver.cases(situation, attention.focus(situation));
    if (!forms.features.isEmpty()) {
      judge.consider(situation, cases);
      judge.note(forms.features, cases);
    }
    recall.consult(cases, noBonuses, Recall.FAIR_CHANCE);
    attention.remember(situation, recall.reminding);
    int turn = Occasion.move(occasion);
    if (movesBeforeTrials-- <= 0 && isStudied(turn - Hindsight.TURNS)) {
      trials.add(recall.matching, recall.finalists(situation), expertMove, occasion);
    }
    recall.hindsight.record(recall.matching);
    induction.learn(recall.reminding, expertMove, occasion);
    induction.learn(recall.matching, expertMove, occasion);
    induction.endMove();
  }
}
