package kindred.transfer;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.gdl.Game;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.world.OpenRules;
import kindred.world.Percept;
import kindred.world.World;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** The conditions of legality, and the signs of influence. */
class ActionFindingsTest {
  private static List<String> findings(Game game, String predicate) {
    PreparedWorld world = Games.prepared(game);
    return world.ruleFindings(predicate).stream()
        .map(found -> Phrasing.of(Phrasing.withLetters(world.reveal(found))))
        .toList();
  }

  @Test
  void aRuleThatOnlyKeepsAFactIsNoInfluence() {
    List<String> added = findings(Games.game("buttons"), "mayAdd");
    assertEquals(
        Set.of(
            "(mayAdd prime primed)",
            "(mayAdd arm armed)",
            "(mayAdd fire fired)",
            "(mayAdd anything (turn anything))"),
        Set.copyOf(added));
    assertEquals(
        Set.of("(mayDelete anything fired)", "(mayDelete anything (turn anything))"),
        Set.copyOf(findings(Games.game("buttons"), "mayDelete")));
  }

  @Test
  void aConstantIsFollowedThroughTheRulesBetween() {
    assertTrue(
        findings(Games.guise("farm-target"), "mayAdd")
            .contains("(mayAdd (fire anything) (stage fired anything))"));
  }

  @Test
  void theConditionsOfAMoveAreOpenedDownToFacts() {
    List<String> found = findings(Games.guise("gripper-target"), "conditionsOf");
    assertTrue(
        found.contains("(conditionsOf (serve ?a) (TheList (holds (balances ?a ?b))) (TheList))"),
        found.toString());
  }

  @Provide
  Arbitrary<String> games() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("benchmarks/guises"))) {
      return Arbitraries.of(
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".kif"))
              .map(name -> name.replace(".kif", ""))
              .sorted()
              .toList());
    }
  }

  @Property(tries = 60, seed = "1")
  void playBearsThemOut(@ForAll("games") String name, @ForAll long seed) {
    try (World world = Games.prepared(Games.guise(name)).instances().get()) {
      List<Term> findings = world.rules().orElseThrow().findings();
      List<Term> moves = Games.randomTrial(world, new Random(seed));
      Percept now = world.reset(1);
      for (Term move : moves) {
        List<Term> before = now.facts();
        assertTrue(
            areMet(
                findings,
                move,
                Stream.concat(before.stream(), world.description().facts().stream()).toList()),
            name + move);
        now = world.step(move);
        List<Term> after = now.facts();
        after.stream()
            .filter(fact -> !before.contains(fact))
            .forEach(
                fact ->
                    assertTrue(allows(findings, term("mayAdd", move, fact)), name + move + fact));
        before.stream()
            .filter(fact -> !after.contains(fact))
            .forEach(
                fact ->
                    assertTrue(
                        allows(findings, term("mayDelete", move, fact)), name + move + fact));
      }
    }
  }

  private static boolean areMet(List<Term> findings, Term move, List<Term> facts) {
    return findings.stream()
        .filter(found -> found.is("conditionsOf", 3))
        .flatMap(
            found ->
                Substitution.EMPTY
                    .unify(found.arg(0), move)
                    .map(same -> same.apply(found.arg(1)))
                    .stream())
        .anyMatch(
            goals ->
                Terms.items(goals).orElseThrow().stream()
                    .filter(Program::isWrapper)
                    .allMatch(
                        goal ->
                            Substitution.EMPTY
                                .unifyWithAny(goal.arg(0), facts)
                                .findAny()
                                .isPresent()));
  }

  private static boolean allows(List<Term> findings, Term change) {
    return findings.stream().anyMatch(found -> covers(found, change));
  }

  private static boolean covers(Term kind, Term instance) {
    return kind.equals(OpenRules.ANYTHING)
        || kind.equals(instance)
        || (kind.arity() > 0
            && kind.is(instance.name(), instance.arity())
            && IntStream.range(0, kind.arity())
                .allMatch(i -> covers(kind.arg(i), instance.arg(i))));
  }
}
