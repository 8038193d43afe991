package kindred.transfer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kindred.learner.Trial;
import kindred.report.Numbers;
import kindred.report.Table;
import kindred.term.Term;
import kindred.transfer.Analogy.Basis;
import kindred.transfer.Analogy.Pair;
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

  /** Describes how a game was learned, and its strategy. */
  public static String of(LearnedGame learned) {
    String classes =
        learned.beliefs().stream()
            .filter(belief -> CLASSES.contains(belief.fact().name()))
            .map(belief -> Phrasing.of(belief.fact()))
            .collect(joining(" "));
    return learned.game().name()
        + ": "
        + outcome(learned)
        + "\n"
        + ("Scores: " + scores(learned.trials()) + "\n").indent(2)
        + (classes.isEmpty() ? "" : wrap("Dangers: " + classes).indent(2))
        + StrategyTree.of(learned.strategy()).indent(2);
  }

  /** Describes a run: its sources, mappings, strategy, curves and regret. */
  public static String of(Run run) {
    StringBuilder text = new StringBuilder();
    run.sources().forEach(source -> text.append("Source ").append(of(source)).append('\n'));
    for (Analogy analogy : run.analogies()) {
      text.append(
          "Mapping from %s to %s (%d%% similar)\n"
              .formatted(analogy.source(), run.with().game().name(), analogy.similarity()));
      text.append(mapping(analogy).indent(2)).append('\n');
    }
    run.repairs()
        .forEach(repair -> text.append("Repaired in play: ").append(repair).append("\n\n"));
    text.append(
            run.repairs().isEmpty()
                ? "Transferred strategy\n"
                : "Transferred strategy, before repair\n")
        .append(StrategyTree.of(run.transferredStrategy()).indent(2));
    text.append("\nBest score so far\n").append(curves(run).text().indent(2));
    text.append('\n').append(verdict(run)).append('\n');
    if (run.regret() <= 0 || !run.trialsWith().get(0).isWin()) {
      text.append(run.regret() <= 0 ? "Transfer did not help:\n" : "Transfer helped in part:\n");
      run.shortfalls().forEach(shortfall -> text.append("  ").append(shortfall).append('\n'));
    }
    return text.toString();
  }

  /** Says which saved games a target brought to mind, and why. */
  public static String of(List<Shelf.Choice> chosen) {
    StringBuilder text =
        new StringBuilder(chosen.isEmpty() ? "No saved game is close to the target.\n" : "");
    for (Shelf.Choice choice : chosen) {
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

  private static String scores(List<Trial> trials) {
    return trials.stream().map(trial -> String.valueOf(trial.score())).collect(joining(" "));
  }

  private static String mapping(Analogy analogy) {
    return pairs("Things", analogy, Basis.STRUCTURE)
        + pairs("Predicates, by minimal ascension", analogy, Basis.ASCENSION)
        + pairs("Predicates, by metamapping", analogy, Basis.METAMAPPING);
  }

  private static String pairs(String heading, Analogy analogy, Basis basis) {
    List<Pair> pairs = analogy.pairs().stream().filter(pair -> pair.basis() == basis).toList();
    String listed = pairs.stream().map(p -> p.source() + "->" + p.target()).collect(joining(", "));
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
