package kindred.transfer.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kindred.learner.Belief;
import kindred.learner.Trial;
import kindred.report.Numbers;
import kindred.report.Table;
import kindred.term.Term;
import kindred.transfer.Application;
import kindred.transfer.Curves;
import kindred.transfer.LearnedGame;
import kindred.transfer.Phrasing;
import kindred.transfer.Run;
import kindred.transfer.library.SourceLibrary;
import kindred.transfer.mapping.Analogy;
import kindred.transfer.mapping.Analogy.Basis;
import kindred.transfer.mapping.Analogy.Pair;
import org.apache.commons.text.WordUtils;

/** Tells in plain text what was found, learned and transferred. */
public final class Narration {
  private static final int WIDTH = 96;
  private static final List<String> CLASSES = List.of("threat", "hazard", "obstacle");

  private Narration() {}

  /** Writes a finding or a belief as an S-expression. */
  public static String of(Term fact) {
    return Phrasing.of(fact);
  }

  /** Writes one of the learner's notes. */
  public static String note(String text, Term about) {
    return text
        + " "
        + (about.name().equals("reasons")
            ? String.join("; ", Reasons.of(about.args()))
            : Phrasing.of(Phrasing.withLetters(about)));
  }

  /** Describes how a world was learned: why each trial was lost, the model and the strategy. */
  public static String of(LearnedGame learned) {
    String model = model(learned);
    return summary(learned)
        + setbacks(learned.trials()).indent(2)
        + "\nModel\n"
        + (model.isEmpty() ? "(nothing changes)" : model).indent(2)
        + "\nStrategy\n"
        + StrategyTree.of(learned.beliefs()).indent(2)
        + limits(List.of(learned));
  }

  /** Says which bounds on the learner's work were met, if any. */
  private static String limits(List<LearnedGame> played) {
    List<String> met = played.stream().flatMap(each -> each.limits().stream()).distinct().toList();
    return met.isEmpty() ? "" : "\nLimits met\n" + String.join("\n", met).indent(2);
  }

  /** Lists the clauses, each with its frequency if it has ever failed. */
  static String model(LearnedGame learned) {
    Map<Term, String> notes = new HashMap<>();
    learned.beliefs().stream()
        .map(Belief::fact)
        .filter(fact -> fact.is("frequency", 3))
        .forEach(
            fact ->
                notes.put(
                    fact.arg(0),
                    "  %% held in %s of %s cases".formatted(fact.arg(1), fact.arg(2))));
    return learned.model().stream()
        .map(clause -> Phrasing.of(clause) + notes.getOrDefault(clause, ""))
        .collect(joining("\n"));
  }

  /**
   * Says why each trial that was not won went as it did, unless the one before went the same way.
   */
  private static String setbacks(List<Trial> trials) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < trials.size(); i++) {
      List<String> reasons = Reasons.of(trials.get(i));
      if (!reasons.isEmpty() && (i == 0 || !reasons.equals(Reasons.of(trials.get(i - 1))))) {
        text.append("Trial ")
            .append(i + 1)
            .append(":\n")
            .append(String.join("\n", reasons).indent(2));
      }
    }
    return text.toString();
  }

  private static String summary(LearnedGame learned) {
    String classes =
        learned.beliefs().stream()
            .filter(belief -> CLASSES.contains(belief.fact().name()))
            .map(belief -> Phrasing.of(belief.fact()))
            .collect(joining(" "));
    return learned.name()
        + ": "
        + outcome(learned)
        + "\n"
        + ("Scores: " + scores(learned.trials()) + "\n").indent(2)
        + (learned.learner().isEmpty()
            ? ""
            : ("Surprises: " + surprises(learned.trials())).indent(2))
        + (classes.isEmpty() ? "" : wrap("Dangers: " + classes).indent(2));
  }

  /** Describes a run: its sources, mappings, strategy, curves and regret. */
  public static String of(Run run) {
    StringBuilder text = new StringBuilder();
    run.sources()
        .forEach(
            source ->
                text.append("Source ")
                    .append(summary(source))
                    .append(StrategyTree.of(source.beliefs()).indent(2))
                    .append('\n'));
    run.analogies().forEach(analogy -> text.append(mapping(analogy, run.with())));
    run.repairs()
        .forEach(repair -> text.append("Repaired in play: ").append(repair).append("\n\n"));
    text.append(
            run.repairs().isEmpty()
                ? "Transferred strategy\n"
                : "Transferred strategy, before repair\n")
        .append(StrategyTree.of(run.transferred()).indent(2));
    text.append(Verdicts.of(run).text().indent(2));
    text.append("\nBest score so far\n").append(curves(run).text().indent(2));
    text.append(
        "\nSurprises: %s without transfer, %s with it\n"
            .formatted(surprises(run.without().trials()), surprises(run.trialsWith())));
    text.append(
        "Moves: %d without transfer, %d with it\n"
            .formatted(moves(run.without().trials()), moves(run.trialsWith())));
    text.append(verdict(run)).append('\n');
    boolean helped = run.regret() > 0 || (run.regret() == 0 && run.surprisesSaved() > 0);
    if (!helped || !run.trialsWith().get(0).isWin()) {
      text.append(helped ? "Transfer helped in part:\n" : "Transfer did not help:\n");
      run.shortfalls().forEach(shortfall -> text.append("  ").append(shortfall).append('\n'));
    }
    if (!run.trialsWith().get(run.trialsWith().size() - 1).isWin()) {
      text.append(setbacks(run.trialsWith()));
    }
    return text + limits(run.played());
  }

  /** Describes the play of a target: the mappings, the scores, and why any trial was lost. */
  public static String of(Application applied) {
    List<Trial> trials = applied.target().trials();
    return applied.analogies().stream()
            .map(analogy -> mapping(analogy, applied.target()))
            .collect(joining())
        + "%s: %s, of %s\n"
            .formatted(
                applied.target().name(),
                firstWin(trials),
                Numbers.counted(applied.best().turns().size(), "move"))
        + "Scores: %s\nSurprises: %s\nMoves: %d by methods, %d by search%s"
            .formatted(
                scores(trials),
                surprises(trials),
                applied.best().movesByMethod(),
                applied.movesBySearch(),
                applied.movesToTasks() == 0
                    ? ""
                    : " (%d of them for a task of the strategy)".formatted(applied.movesToTasks()))
            .indent(2)
        + setbacks(trials).indent(2)
        + limits(List.of(applied.target()));
  }

  /** Says which saved games a target brought to mind, and why. */
  public static String of(List<SourceLibrary.Choice> chosen) {
    StringBuilder text =
        new StringBuilder(chosen.isEmpty() ? "No saved game is close to the target.\n" : "");
    for (SourceLibrary.Choice choice : chosen) {
      text.append(
          "Reminded of %s (%d%% similar)\n".formatted(choice.saved().name(), choice.similarity()));
      choice.reasons().forEach(reason -> text.append("  ").append(reason).append('\n'));
    }
    return text.toString();
  }

  /** Writes an elaborated case as a file that {@code analogy match} reads. */
  public static String asCase(List<Term> facts) {
    return facts.stream().map(fact -> fact + "\n").sorted().collect(joining());
  }

  static String outcome(LearnedGame learned) {
    int trials = learned.trials().size();
    return (learned.isMastered() ? "mastered in " : "not mastered in ")
        + Numbers.counted(trials, "trial");
  }

  static String verdict(Run run) {
    return String.format(
        Locale.ROOT,
        "Regret %.1f: %s without transfer, %s with it.%s",
        run.regret(),
        firstWin(run.without().trials()),
        firstWin(run.trialsWith()),
        run.hinted() ? " This run is hinted: a theory or option names a game's symbol." : "");
  }

  private static String firstWin(List<Trial> trials) {
    boolean won = trials.get(trials.size() - 1).isWin();
    return (won ? "first win in trial " : "no win by trial ") + trials.size();
  }

  private static String surprises(List<Trial> trials) {
    return trials.stream().map(trial -> String.valueOf(trial.surprises())).collect(joining(" "));
  }

  private static int moves(List<Trial> trials) {
    return trials.stream().mapToInt(trial -> trial.turns().size()).sum();
  }

  private static String scores(List<Trial> trials) {
    return trials.stream().map(trial -> String.valueOf(trial.score())).collect(joining(" "));
  }

  private static String mapping(Analogy analogy, LearnedGame target) {
    String listed =
        pairs("Things", analogy, Basis.STRUCTURE)
            + pairs("Predicates, by minimal ascension", analogy, Basis.ASCENSION)
            + pairs("Predicates, by metamapping", analogy, Basis.METAMAPPING);
    return "Mapping from %s to %s (%d%% similar)\n%s\n"
        .formatted(analogy.source(), target.name(), analogy.similarity(), listed.indent(2));
  }

  private static String pairs(String heading, Analogy analogy, Basis basis) {
    List<Pair> pairs = analogy.pairs().stream().filter(pair -> pair.basis() == basis).toList();
    String listed = pairs.stream().map(p -> p.source() + "->" + p.partner()).collect(joining(", "));
    return heading + ":\n" + wrap(pairs.isEmpty() ? "none" : listed).indent(2);
  }

  private static String wrap(String text) {
    return WordUtils.wrap(text, WIDTH, "\n", false);
  }

  private static Table curves(Run run) {
    int length = Math.max(run.without().trials().size(), run.trialsWith().size());
    List<String> headings = new ArrayList<>(List.of("trial"));
    for (int trial = 1; trial <= length; trial++) {
      headings.add(String.valueOf(trial));
    }
    return new Table(headings.toArray(String[]::new))
        .row(curve("without transfer", run.without().trials(), length))
        .row(curve("with transfer", run.trialsWith(), length));
  }

  private static Object[] curve(String name, List<Trial> trials, int length) {
    List<Object> cells = new ArrayList<>(List.of(name));
    cells.addAll(Curves.bestSoFar(Curves.scores(trials), length));
    return cells.toArray();
  }
}
