package kindred.analogy;

import static kindred.analogy.Examples.best;
import static kindred.analogy.Examples.facts;
import static kindred.analogy.Examples.forms;
import static kindred.analogy.Examples.pairs;
import static kindred.analogy.Examples.sme;
import static kindred.analogy.Examples.term;
import static kindred.analogy.Examples.terms;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.analogy.Translation.Basis;
import kindred.io.InputException;
import kindred.term.Int;
import org.junit.jupiter.api.Test;

class SmeTest {
  private static final Sme PLAIN = sme("");
  private static final String WATER =
      """
      (cause (greater (PressureFn tank) (PressureFn cup)) (flow tank cup water pipe))
      (greater (WidthFn tank) (WidthFn cup)) (liquid water)
      """;
  private static final String HEAT =
      "(greater (HeatFn tea) (HeatFn ice)) (flow tea ice heat spoon) (liquid tea)";

  @Test
  void evidenceTricklesDownToArguments() {
    Mapping mapping = best(PLAIN, WATER, HEAT);
    assertEquals("cup=ice pipe=spoon tank=tea water=heat", pairs(mapping));
    assertEquals(0.0005 + 4 * 0.004 + 0.0005 + 2 * 0.0042 + 2 * 0.0336, mapping.score(), 1e-12);
  }

  @Test
  void anInferenceIsScoredByItsMappedAndItsNewStructure() {
    Inference inference = best(PLAIN, "(cause (p a) (q a b))", "(p x)").inferences().get(0);
    assertEquals(term("(cause (p x) (q x (AnalogySkolemFn b)))"), inference.form());
    assertEquals(term("(cause (p a) (q a b))"), inference.source());
    double inside = 0.0045 + 0.072;
    double outside = 0.0005 + 0.0045 + 0.036;
    assertEquals(0.0005 + 0.004, inference.support(), 1e-12);
    assertEquals(outside / (inside + outside), inference.extrapolation(), 1e-12);
  }

  @Test
  void inferencesRunBothWays() {
    Mapping mapping = best(PLAIN, "(r a b) (p a)", "(r x y) (q y z)");
    assertEquals(List.of("(p x)"), forms(mapping.inferences()));
    assertEquals(List.of("(q b (AnalogySkolemFn z))"), forms(mapping.reverseInferences()));
  }

  @Test
  void entitySupportCanBeTurnedOff() {
    var strict = new Parameters(Scoring.DEFAULT, 0.8, 3, 2, false, Budget.NONE);
    Mapping mapping = best(new Sme(Vocabulary.EMPTY, strict), "(not (r a b)) (p a)", "(r x y)");
    assertEquals(List.of("(not (r x y))"), forms(mapping.inferences()));
  }

  @Test
  void ascensionPairsArgumentsWithANearAncestorAndNeverSeeds() {
    Sme sme = sme("(genlPreds scroll item) (genlPreds potion drink) (genlPreds drink item)");
    Mapping mapping = best(sme, "(holds (scroll a))", "(holds (potion x))");
    assertEquals(new Translation("potion", Basis.ASCENSION), mapping.functors().get("scroll"));
    assertEquals(0.0005 + 0.64 * 0.0045 * 9, mapping.score(), 1e-12);
    assertEquals(List.of(), sme.match(facts("(scroll a)"), facts("(potion x)")).mappings());
    Sme shallow = new Sme(sme.vocabulary(), Parameters.DEFAULT.withAscensionDepth(1));
    assertEquals(
        0, shallow.match(facts("(holds (scroll a))"), facts("(holds (potion x))")).score());
  }

  @Test
  void metamappingTranslatesAFunctorWhoseNameIsMappedUnlessAscensionDid() {
    String base = "(action read) (type scroll) (fact (scroll s)) (wins (read s) (scroll t))";
    String target = "(action quaff) (type armour) (fact (potion p))";
    Sme sme = sme("(genlPreds scroll item) (genlPreds potion item)");
    Inference inference = best(sme, base, target).inferences().get(0);
    assertEquals(term("(wins (quaff p) (potion (AnalogySkolemFn t)))"), inference.form());
    assertEquals(
        Map.of(
            "read", new Translation("quaff", Basis.METAMAPPING),
            "scroll", new Translation("potion", Basis.ASCENSION)),
        inference.functors());
  }

  @Test
  void supportNamesTheOutermostFactsBehindAPair() {
    Mapping mapping = best(PLAIN, "(not (r a b)) (p a) (p b)", "(not (r x y)) (p x) (p y)");
    assertEquals(
        terms("(not (r x y)) (p x)"),
        mapping.support(term("a")).stream().map(Correspondence::target).toList());
    assertEquals(2, mapping.support(term("p")).size());
  }

  @Test
  void rigidEntitiesMatchOnlyThemselves() {
    Filter numbers = new Filter.Rigid(Int.class::isInstance);
    assertEquals("1=1 a=y", pairs(best(PLAIN, "(at a 1)", "(at x 2) (at y 1)", numbers)));
    assertEquals("a=x", pairs(best(PLAIN, "(at a 1)", "(at x two)", numbers)));
  }

  @Test
  void pairsCanBeRequiredOrExcluded() {
    Filter required = new Filter.Required(term("water"), term("tea"));
    assertEquals("water=tea", pairs(best(PLAIN, WATER, HEAT, required)));
    Filter excluded = new Filter.Excluded(term("WidthFn"), term("HeatFn"));
    Match match = PLAIN.match(facts(WATER), facts(HEAT), List.of(excluded));
    assertEquals(1, match.mappings().size());
    assertEquals("HeatFn", match.mappings().get(0).functors().get("PressureFn").target());
    Filter lone = new Filter.Required(term("a"), term("x"));
    assertEquals("a=x", pairs(best(PLAIN, "(p a)", "(q x)", lone)));
    Filter rival = new Filter.Required(term("water"), term("ice"));
    assertThrows(InputException.class, () -> best(PLAIN, WATER, HEAT, required, rival));
  }

  @Test
  void partitionsKeepKindsApart() {
    String base = "(r a b) (animal a)";
    String target = "(r w x) (plant w) (r y z)";
    Filter across = new Filter.NotAcrossPartitions(Set.of("animal", "plant"));
    assertEquals("a=y b=z", pairs(best(PLAIN, base, target, across)));
    List<Filter> within = List.of(new Filter.WithinPartition("animal"));
    assertEquals(List.of(), PLAIN.match(facts(base), facts(target), within).mappings());
  }

  @Test
  void theOrderOfCommutativeArgumentsStaysOpenForLaterKernels() {
    Mapping mapping =
        best(
            sme("(commutative touch)"),
            "(not (touch a b c)) (p a) (q b)",
            "(not (touch x y z)) (p z) (q x)");
    assertEquals("a=z b=x c=y", pairs(mapping));
  }

  @Test
  void aListIsOneFlatExpression() {
    Mapping mapping =
        best(PLAIN, "(steps (TheList a b)) (undo (TheList b a))", "(steps (TheList x y))");
    assertEquals(0.0005 + 0.0045 * 17, mapping.score(), 1e-12);
    assertEquals(terms("(undo (TheList y x))").get(0), mapping.inferences().get(0).form());
  }

  @Test
  void extendingKeepsEarlierCorrespondences() {
    Match first =
        PLAIN.match(facts("(r a b) (s a c) (cause (r d e) (p e))"), facts("(r x y) (s x z)"));
    Match extended = PLAIN.extend(first, terms("(q b)"), terms("(q y) (cause (r x y) (p y))"));
    assertEquals("a=x b=y c=z", pairs(extended.mappings().get(0)));
    assertEquals(first.score() + 0.0045, extended.score(), 1e-12);
    assertEquals(
        "d=x e=y", pairs(PLAIN.match(extended.base(), extended.target()).mappings().get(0)));
  }

  @Test
  void nestedSymmetricPredicatesDoNotExplode() {
    Case tree = facts(tree(8, "e"));
    Match match = sme("(symmetric s)").match(tree, facts(tree(8, "x")));
    assertEquals(256, match.best().orElseThrow().entities().size());
    assertTrue(match.hypotheses() < 1_000_000, "hypotheses: " + match.hypotheses());
  }

  private static String tree(int depth, String leaf) {
    return depth == 0
        ? leaf
        : "(s %s %s)".formatted(tree(depth - 1, leaf + 0), tree(depth - 1, leaf + 1));
  }

  @Test
  void aMatchPastTheLimitIsRefusedBeforeItStarts() {
    Case flat =
        facts(
            IntStream.range(0, 6000).mapToObj("(p e%d)"::formatted).collect(Collectors.joining()));
    var refusal = assertThrows(InputException.class, () -> PLAIN.match(flat, flat));
    assertTrue(refusal.getMessage().contains("ubiquitous"));
    assertThrows(InputException.class, () -> facts("(f ".repeat(101) + "a" + ")".repeat(101)));
  }

  @Test
  void extendingSurvivesASymmetricFactThatIsRestatedBackwards() {
    Sme sme = sme("(symmetric near)");
    Match first =
        sme.match(facts("(near b a) (seen (near a b) a)"), facts("(near y x) (seen (near x y) x)"));
    Match extended = sme.extend(first, terms("(near a b)"), terms("(near x y)"));
    assertEquals("a=x b=y", pairs(extended.mappings().get(0)));
    assertEquals(first.score(), extended.score(), 1e-12);
  }
}
