package kindred.induction.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kindred.induction.Rule.Decision;
import kindred.induction.Rule.Gain;
import kindred.induction.language.ClauseWriter;
import kindred.induction.language.HypothesisLanguage;

/** Notes, for each refinement of a clause, what else could have been chosen. */
final class Explainer {
  private static final int MOST_SHOWN = 5;

  private final ClauseWriter writer;

  Explainer(HypothesisLanguage language) {
    writer = new ClauseWriter(language, language.head);
  }

  void record(PartialClause clause, Shortlist shortlist, List<Refinement> generators) {
    String text = writer.describe(clause.body);
    List<Gain> rivals = shortlist.entries().stream().map(entry -> gain(clause, entry)).toList();
    List<Refinement> all = new ArrayList<>(shortlist.entries());
    all.addAll(generators);
    shortlist.finished().ifPresent(all::add);
    for (Refinement taken : all) {
      List<Gain> shown =
          Stream.concat(Stream.of(gain(clause, taken)), rivals.stream())
              .distinct()
              .limit(MOST_SHOWN)
              .toList();
      Decision decision = new Decision(text, clause.positives, clause.negatives, shown);
      taken.history = Stream.concat(clause.history.stream(), Stream.of(decision)).toList();
    }
  }

  private Gain gain(PartialClause clause, Refinement refinement) {
    String added = writer.describe(refinement.body, clause.body.size());
    return new Gain(added, refinement.positives, refinement.negatives, refinement.gain);
  }
}
