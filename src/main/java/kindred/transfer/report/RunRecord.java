package kindred.transfer.report;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import kindred.learner.Trial;
import kindred.term.SExpressions;
import kindred.transfer.Application;
import kindred.transfer.LearnedGame;
import kindred.transfer.Phrasing;
import kindred.transfer.Run;
import kindred.transfer.experiment.Accuracy;
import kindred.transfer.experiment.Scenario;
import kindred.transfer.mapping.Analogy;
import kindred.world.Description;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;

/**
 * A run as plain data: what {@code --json} prints and an experiment stores.
 *
 * @param type the scenario's transfer type; empty outside an experiment
 * @param mapping pairs of a source's symbol and the target's
 * @param shortfalls each stage of transfer that fell short, and each bound on work that was met
 * @param accuracy how the mapping compares with the true one; all zero if that is not known
 */
public record RunRecord(
    String scenario,
    String type,
    String family,
    long seed,
    List<Source> sources,
    List<Play> without,
    List<Play> with,
    double regret,
    List<List<String>> mapping,
    List<String> strategy,
    List<String> repairs,
    List<String> shortfalls,
    Accuracy accuracy,
    boolean hinted) {

  /**
   * A trial.
   *
   * @param surprises how many moves the model did not predict; null if that was not recorded
   * @param ending won, lost, abandoned, moveLimit or stopped
   */
  public record Play(int score, List<String> moves, @Nullable Integer surprises, String ending) {
    static List<Play> of(List<Trial> trials) {
      return trials.stream()
          .map(
              t ->
                  new Play(
                      t.score(),
                      t.moves().stream().map(SExpressions::gdl).toList(),
                      t.surprises(),
                      CaseUtils.toCamelCase(t.ending().name(), false, '_')))
          .toList();
    }

    /** Reads a stored trial. The first release stored only its score and its moves. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Play stored(JsonNode play) {
      int score = play.required("score").intValue();
      return new Play(
          score,
          play.required("moves").valueStream().map(JsonNode::asText).toList(),
          play.hasNonNull("surprises") ? play.get("surprises").intValue() : null,
          play.path("ending").asText(score >= Description.FULL_SCORE ? "won" : "lost"));
    }

    /** Tells whether the trial was won. */
    public boolean won() {
      return ending.equals("won");
    }
  }

  /** A learned game: whether it was mastered, in which trials, and by which methods. */
  public record Source(String game, boolean mastered, List<Play> trials, List<String> strategy) {
    /** Records a learned game. */
    public static Source of(LearnedGame learned) {
      return new Source(
          learned.name(),
          learned.isMastered(),
          Play.of(learned.trials()),
          learned.strategy().parts().stream()
              .map(Phrasing::withLetters)
              .map(Phrasing::of)
              .toList());
    }
  }

  /** What {@code learn --json} prints: a learned world, with its model as Prolog text. */
  public record Learned(
      String game,
      boolean mastered,
      List<Play> trials,
      List<String> strategy,
      List<String> model,
      List<String> limits) {
    /** Records a learned world. */
    public static Learned of(LearnedGame learned) {
      Source source = Source.of(learned);
      return new Learned(
          source.game,
          source.mastered,
          source.trials,
          source.strategy,
          learned.model().stream().map(Phrasing::of).toList(),
          learned.limits());
    }
  }

  /** What {@code apply --json} prints. */
  public record Applied(
      List<Play> trials,
      List<List<String>> mapping,
      int movesByMethod,
      int movesBySearch,
      int movesToTasks,
      List<String> limits) {
    /** Records the play of a target. */
    public static Applied of(Application applied) {
      return new Applied(
          Play.of(applied.target().trials()),
          pairs(applied.analogies()),
          applied.best().movesByMethod(),
          applied.movesBySearch(),
          applied.movesToTasks(),
          applied.target().limits());
    }
  }

  private static List<List<String>> pairs(List<Analogy> analogies) {
    return analogies.stream()
        .flatMap(analogy -> analogy.pairs().stream())
        .map(pair -> List.of(pair.source(), pair.target()))
        .distinct()
        .toList();
  }

  /** Records a run outside any experiment. */
  public static RunRecord of(String name, Run run) {
    return of(name, "", "", run, Accuracy.NONE);
  }

  /** Records a run of an experiment. */
  public static RunRecord of(Scenario scenario, Run run, Accuracy accuracy) {
    return of(scenario.name(), scenario.type(), scenario.family(), run, accuracy);
  }

  private static RunRecord of(
      String scenario, String type, String family, Run run, Accuracy accuracy) {
    return new RunRecord(
        scenario,
        type,
        family,
        run.settings().seed(),
        run.sources().stream().map(Source::of).toList(),
        Play.of(run.without().trials()),
        Play.of(run.trialsWith()),
        run.regret(),
        pairs(run.analogies()),
        run.transferredStrategy().methods().stream()
            .map(Phrasing::withLetters)
            .map(Phrasing::of)
            .toList(),
        run.repairs(),
        Stream.concat(
                run.shortfalls().stream(),
                run.played().stream()
                    .flatMap(each -> each.limits().stream())
                    .map(limit -> "limit met: " + limit))
            .distinct()
            .toList(),
        accuracy,
        run.hinted());
  }

  /** Returns the number of the first winning trial, or 0 if there is none. */
  public static int firstWin(List<Play> trials) {
    int losses = (int) trials.stream().takeWhile(play -> !play.won()).count();
    return losses == trials.size() ? 0 : losses + 1;
  }

  /** Returns the moves played up to the first win, or in all if there was none. */
  public static int moves(List<Play> trials) {
    return trials.stream().mapToInt(play -> play.moves().size()).sum();
  }
}
