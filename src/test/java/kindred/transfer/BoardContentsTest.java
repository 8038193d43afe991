package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kindred.learner.Trial;
import org.junit.jupiter.api.Test;

/** A board that lists every cell's contents, where several things may share a cell. */
class BoardContentsTest {
  private static final LearnedGame ORCHARD = Games.session().learn(Games.game("orchard"));

  @Test
  void blanksCostNoSurprise() {
    assertTrue(ORCHARD.isMastered());
    assertEquals(
        1, ORCHARD.trials().stream().mapToInt(Trial::surprises).sum(), "only the clock is news");
  }

  @Test
  void whatNoRuleReadsMakesNoKindOfThing() {
    List<String> attributes = ORCHARD.findings().stream().map(Phrasing::of).toList();

    assertTrue(attributes.contains("(entityAttribute pear fruit)"), attributes.toString());
    assertFalse(attributes.contains("(entityAttribute pear speckled)"));
  }
}
