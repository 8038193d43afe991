package kindred.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kindred.analogy.Case;
import kindred.analogy.Sme;
import kindred.benchmarks.support.Clock;
import kindred.go.GoLibrary;
import kindred.go.Problems;
import kindred.go.board.Colour;
import kindred.go.paper.Descriptions;
import kindred.go.paper.GoCase;
import kindred.go.paper.PaperLibrary;
import kindred.report.Table;

/** The time that schemas save when the general SME does the matching, as it did in the paper. */
final class SchemaSavings {
  private static final int PROBLEMS = 3;

  private SchemaSavings() {}

  static void measure(Path saved, Path problems) {
    PaperLibrary library = ((GoLibrary.Paper) GoLibrary.read(saved)).memory();
    List<Case> targets = new ArrayList<>();
    for (Problems game : Problems.read(problems, System.err::println)) {
      game.forEach((s, move) -> targets.add(Descriptions.of("problem", GoCase.of(s), s.player())));
    }
    Table table = new Table("general SME", "facts a case", "CPU ms a problem");
    millis(bases(library, PaperLibrary.Stage.REPEATED), targets);
    for (var stage :
        List.of(
            PaperLibrary.Stage.EXEMPLARS,
            PaperLibrary.Stage.SCHEMAS,
            PaperLibrary.Stage.REPEATED)) {
      List<Case> bases = bases(library, stage);
      double facts = bases.stream().mapToInt(base -> base.facts().size()).average().orElse(0);
      table.row(stage.name().toLowerCase(Locale.ROOT), facts, millis(bases, targets));
    }
    System.out.print(table.text());
  }

  private static List<Case> bases(PaperLibrary library, PaperLibrary.Stage stage) {
    return library.cases(stage).stream()
        .map(base -> Descriptions.of("base", base, Colour.BLACK))
        .toList();
  }

  private static double millis(List<Case> bases, List<Case> targets) {
    Sme sme = new Sme(Descriptions.VOCABULARY);
    double millis = 0;
    for (int i = 0; i < PROBLEMS; i++) {
      Case target = targets.get(i * targets.size() / PROBLEMS);
      millis +=
          Clock.cpuMillis(
              () -> bases.forEach(base -> sme.match(base, target, Descriptions.FILTERS)));
    }
    return millis / PROBLEMS;
  }
}
