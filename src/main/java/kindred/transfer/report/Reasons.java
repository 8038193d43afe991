package kindred.transfer.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kindred.learner.Trial;
import kindred.learner.explore.Diagnosis;
import kindred.report.Numbers;
import kindred.term.Int;
import kindred.term.Term;
import kindred.transfer.Phrasing;

/** Says in a few lines why a trial was not won, from the findings of {@link Diagnosis}. */
final class Reasons {
  private static final int MOST_LISTED = 4;

  private Reasons() {}

  /** Returns what ended a trial, which conditions it missed, and what is still unknown. */
  static List<String> of(Trial trial) {
    List<String> lines = new ArrayList<>();
    switch (trial.ending()) {
      case MOVE_LIMIT ->
          lines.add(
              "stopped at the limit of "
                  + Numbers.counted(trial.turns().size(), "move")
                  + "; --max-moves raises it");
      case ABANDONED ->
          lines.add(
              "given up after "
                  + Numbers.counted(trial.turns().size(), "move")
                  + ", as neither a win nor anything new was within reach");
      case STOPPED ->
          lines.add(
              "stopped after "
                  + Numbers.counted(trial.turns().size(), "move")
                  + ", by the user or the time limit");
      default -> {}
    }
    lines.addAll(of(trial.reasons()));
    return lines;
  }

  /** Returns a line for each kind of finding. */
  static List<String> of(List<Term> findings) {
    Map<String, List<Term>> byKind =
        findings.stream()
            .collect(Collectors.groupingBy(Term::name, LinkedHashMap::new, Collectors.toList()));
    return byKind.values().stream().map(Reasons::line).toList();
  }

  private static String line(List<Term> alike) {
    Term first = alike.get(0);
    return switch (first.name()) {
      case "unreached" -> "not reached: " + listed(alike);
      case "endedBy" ->
          "in the way: "
              + Phrasing.of(first.arg(1))
              + " brought "
              + listed(alike)
              + ", which ended the trial";
      case "outOfTime" -> "in the way: the time ran out, at " + listed(alike);
      case "neverLegal" -> "still unknown: what makes legal " + listed(alike);
      case "neverHeld" -> "still unknown: what brings about " + listed(alike);
      case "unexplained" ->
          "still unknown: no clause explains "
              + Numbers.counted(((Int) first.arg(0)).intValue(), "move");
      default -> "the search for a win stopped at its budget, so the model may hold one";
    };
  }

  private static String listed(List<Term> alike) {
    String shown =
        alike.stream()
            .limit(MOST_LISTED)
            .map(finding -> Phrasing.of(Phrasing.withLetters(finding.arg(0))))
            .collect(Collectors.joining(", "));
    return alike.size() > MOST_LISTED
        ? shown + " and " + (alike.size() - MOST_LISTED) + " more"
        : shown;
  }
}
