package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import kindred.io.Text;
import kindred.learner.Supervisor;
import kindred.learner.Trial;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlWorld;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.mapping.Analogy;
import org.junit.jupiter.api.Test;

class OutlineTransferTest {
  private static final Problem FERRY = problem("kb/worlds/ferry/harbour.pddl");
  private static final Problem LIFT = problem("kb/worlds/lift/offices.pddl");

  private static Problem problem(String file) {
    Text domain = Text.bundled(file.replaceFirst("[a-z]+\\.pddl", "domain.pddl"));
    return new Problem.BlackBox(
        file, () -> new PddlWorld(PddlFiles.read(Text.bundled(file), Optional.of(domain))));
  }

  private static List<String> pairs(Analogy analogy) {
    return analogy.pairs().stream().map(pair -> pair.source() + "->" + pair.partner()).toList();
  }

  @Test
  void movesAndPredicatesAreMappedInAnyOrderOfArguments() {
    Run run = Games.session().transfer(List.of(Games.session().learn(List.of(FERRY))), LIFT);
    List<String> pairs = pairs(run.analogies().get(0));
    assertTrue(
        pairs.containsAll(
            List.of(
                "parked->waiting(2,1)",
                "sail->travel(2,1)",
                "load->admit(2,1)",
                "unload->release")),
        pairs.toString());
    assertTrue(run.surprisesSaved() >= 2, "saved " + run.surprisesSaved());
    assertEquals(List.of(), run.refuted());
  }

  @Test
  void aSavedBlackBoxTransfersAsItDidBeforeSaving() {
    LearnedGame learned = Games.session().learn(List.of(FERRY));
    LearnedGame loaded = Games.session().source(new Text("saved", LearnedGameFile.write(learned)));
    Application applied = Games.session().apply(List.of(loaded), LIFT, Supervisor.NONE);
    assertTrue(pairs(applied.analogies().get(0)).contains("sail->travel(2,1)"));
    assertTrue(applied.best().isWin());
  }

  @Test
  void anUnrelatedSourceLeavesPlayAsItWas() {
    Run run = Games.session().transfer(List.of(Games.session().learn(Games.game("jugs"))), LIFT);
    assertEquals(
        run.without().trials().stream().map(Trial::moves).toList(),
        run.trialsWith().stream().map(Trial::moves).toList());
  }

  @Test
  void aSourceInTheTargetsOwnWordsNeedsNoAnalogy() {
    Application applied =
        Games.session()
            .apply(List.of(Games.session().learn(List.of(FERRY))), FERRY, Supervisor.NONE);
    assertEquals(List.of(), applied.analogies());
    assertEquals(0, applied.best().surprises());
  }
}
