package kindred.go.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.Needs;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.analogy.Mapping;
import kindred.analogy.Sme;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.go.Games;
import kindred.go.GoEvaluation;
import kindred.go.GoLibrary;
import kindred.go.MoveAccuracy;
import kindred.go.Problems;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.board.Symmetry;
import kindred.go.memory.GoTheory;
import kindred.go.sgf.GameRecord;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PaperModelTest {
  private static final Sme SME = new Sme(Descriptions.VOCABULARY);

  private static GoCase exemplar(GameRecord game, int move) {
    return GoCase.of(game.before(move), game.moves().get(move - 1).point());
  }

  private static Case facts(GoCase described, Colour player) {
    return Descriptions.of("case", described, player);
  }

  private static long matchedFacts(Mapping mapping, Case base) {
    return mapping.expressions().stream()
        .filter(pair -> base.facts().contains(pair.base()))
        .count();
  }

  @Test
  void describesTheAtariOfFigure1() {
    Situation situation = Games.diagram(9, Colour.WHITE, "...X", "..X", "...X", "...O");
    situation.apply(new Step.Move(Colour.WHITE, Points.at(3, 1)));
    situation.apply(new Step.Move(Colour.BLACK, Points.at(8, 8)));
    List<String> written =
        facts(GoCase.of(situation, Points.at(4, 1)), Colour.WHITE).facts().stream()
            .map(Term::toString)
            .toList();
    for (String fact :
        List.of(
            "(my-last-move O)",
            "(is-colour white O)",
            "(is-colour black (rel O (rel-1 w 1)))",
            "(is-colour white (rel O (rel-1 s 2)))",
            "(make-move Q)",
            "(equal-position Q (rel O (rel-1 e 1)))")) {
      assertTrue(written.contains(fact), fact + " in " + written);
    }
  }

  /** With the directions paired as a symmetry pairs them, SME matches the same number of facts. */
  @Property(tries = 25, seed = "1")
  void scoresEachMappingAsTheGeneralEngineDoes(
      @ForAll long seed, @ForAll @IntRange(max = 7) int index) {
    GoCase base = exemplar(Games.random(9, 30, seed), 29);
    GoCase target = GoCase.of(Games.random(9, 30, seed + 1).end());
    Symmetry symmetry = new Symmetry(index);
    Map<String, String> pairs =
        new HashMap<>(Map.of("X", "X", "O", "O", "black", "white", "white", "black"));
    Map<List<Integer>, String> compass =
        Map.of(List.of(0, -1), "n", List.of(1, 0), "e", List.of(0, 1), "s", List.of(-1, 0), "w");
    compass.forEach(
        (way, name) ->
            pairs.put(
                compass.get(
                    List.of(
                        symmetry.x(way.get(0), way.get(1)), symmetry.y(way.get(0), way.get(1)))),
                name));
    List<Filter> filters = new ArrayList<>(Descriptions.FILTERS);
    for (String from : Stream.concat(pairs.keySet().stream(), Stream.of("Q")).toList()) {
      pairs.values().stream()
          .filter(to -> !to.equals(pairs.get(from)))
          .forEach(to -> filters.add(new Filter.Excluded(new Atom(from), new Atom(to))));
    }
    Case baseFacts = facts(base, Colour.BLACK);
    Mapping mapping =
        SME.match(baseFacts, facts(target, Colour.WHITE), filters).best().orElseThrow();
    assertEquals(
        matchedFacts(mapping, baseFacts), new GoMatcher(target).under(symmetry, base).score());
  }

  /** Left to itself, SME finds the same turn, and infers the same move. */
  @Property(tries = 15, seed = "1")
  void infersTheMoveThatTheGeneralEngineInfers(
      @ForAll long seed, @ForAll @IntRange(max = 7) int index) {
    GameRecord game = Games.random(9, 30, seed);
    GameRecord turned = Games.turned(game, new Symmetry(index), true);
    GoCase base = exemplar(game, 29);
    GoCase target = GoCase.of(turned.before(29));
    // Otherwise the case leaves a choice, or SME has no partner for a direction.
    Assume.that(Set.copyOf(target.turnings()).size() == Symmetry.COUNT);
    Assume.that(
        Stream.of("n", "e", "s", "w")
            .map(Atom::new)
            .allMatch(facts(target, Colour.WHITE)::mentions));
    Mapping mapping =
        SME.match(facts(base, Colour.BLACK), facts(target, Colour.WHITE), Descriptions.FILTERS)
            .best()
            .orElseThrow();
    GoMatcher.Mapping ours = new GoMatcher(target).best(base);
    assertEquals(matchedFacts(mapping, facts(base, Colour.BLACK)), ours.score());
    assertEquals(
        exemplar(turned, 29).qFromX(), GoCase.turned(base.qFromX(), ours.symmetry().inverse()));
    assertEquals(
        replies(
            facts(exemplar(turned, 29), Colour.WHITE).facts().stream()
                .filter(f -> f.arg(0).is("Q", 0))),
        replies(mapping.inferences().stream().map(inference -> inference.form())));
  }

  private static Set<Set<Term>> replies(Stream<Term> facts) {
    return facts
        .filter(fact -> fact.is("equal-position", 2))
        .map(
            fact ->
                Terms.subterms(fact.arg(1)).stream()
                    .filter(t -> t.arity() == 0 && !(t instanceof Int))
                    .collect(Collectors.toSet()))
        .collect(Collectors.toSet());
  }

  @Test
  void aSchemaKeepsWhatItsCasesShare() {
    GoCase first = exemplar(Games.random(9, 30, 1), 29);
    GoCase poorer = new GoCase(first.aroundX(), 0, GoCase.UNKNOWN, first.qFromX(), GoCase.UNKNOWN);
    List<StoredCase> schemas =
        SchemaInduction.induce(
            List.of(
                new StoredCase(first, List.of(0)),
                new StoredCase(poorer.turnings().get(5), List.of(1))),
            9);
    assertEquals(List.of(new StoredCase(poorer, List.of(0, 1))), schemas);
  }

  @Test
  void reachesThePapersFigures() {
    Needs.time();
    PaperLibrary library = PaperLibrary.learn(Games.shared("ten"), 1);
    assertEquals(1500, library.cases(PaperLibrary.Stage.EXEMPLARS).size());
    assertEquals(1500, library.cases(PaperLibrary.Stage.SCHEMAS).size());
    List<Problems> problems = Problems.read(Needs.data("go/problems.tsv"), warning -> {});
    List<MoveAccuracy> results =
        GoEvaluation.of(
                new GoLibrary.Paper(library, ""),
                new GoTheory(List.of()),
                problems,
                1,
                new Runner(1, Progress.silent()))
            .results();
    assertEquals(1000, results.get(0).answers().size());
    assertAtLeast(results.get(0), "schemas", 14, 39, 70);
    assertAtLeast(results.get(1), "exemplars", 13, 32, 64);
  }

  private static void assertAtLeast(
      MoveAccuracy result, String name, int top3, int top10, int top50) {
    assertEquals(name, result.label());
    List<Double> found = List.of(result.top(3), result.top(10), result.top(50));
    assertTrue(
        found.get(0) >= top3 && found.get(1) >= top10 && found.get(2) >= top50, name + found);
  }
}
