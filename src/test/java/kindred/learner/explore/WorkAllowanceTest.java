package kindred.learner.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kindred.learner.model.Limit;
import org.junit.jupiter.api.Test;

class WorkAllowanceTest {
  private final List<Limit> met = new ArrayList<>();
  private final WorkAllowance allowance = new WorkAllowance(met::add);

  private void play(int moves, boolean areSurprises) {
    IntStream.range(0, moves).forEach(move -> allowance.review(areSurprises));
  }

  @Test
  void aModelThatKeepsFailingGetsShortSearchesAndIsThenGivenUp() {
    play(20, true);
    assertEquals(800, allowance.grant(800, 1_000));
    assertFalse(allowance.isSpent(1_000));
    assertEquals(List.of(), met);

    assertEquals(100, allowance.grant(800, 3_000_000));
    assertTrue(allowance.isSpent(3_000_000_000L));
    assertEquals(List.of(Limit.THOUGHT, Limit.WORK), met);
  }

  @Test
  void aModelThatHasComeRightIsNeverCutShort() {
    play(20, true);
    play(15, false);
    assertEquals(800, allowance.grant(800, Long.MAX_VALUE));
    assertFalse(allowance.isSpent(Long.MAX_VALUE));
    assertEquals(List.of(), met);
  }
}
