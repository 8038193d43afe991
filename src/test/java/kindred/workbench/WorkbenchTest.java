package kindred.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.kb.KnowledgeBase;
import kindred.prolog.Clause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final Workbench workbench = open();

  @TempDir Path folder;

  private Workbench open() {
    return Workbench.builder().output(new PrintWriter(out), new PrintWriter(err)).build();
  }

  private Path load(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    workbench.load(file);
    return file;
  }

  private String ask(String goal) {
    return workbench.ask(goal).stream().map(Answer::toString).collect(Collectors.joining("; "));
  }

  private String printedBy(String goal) {
    out.getBuffer().setLength(0);
    assertTrue(workbench.ask(goal).hasNext(), goal);
    return out.toString().replace(folder + "/", "");
  }

  @Test
  void theHierarchyWorksInInferenceAndCyclesAreHarmless() throws IOException {
    load(
        "h.krf",
        "(genlPreds a b) (genlPreds b c) (genlPreds c a) (b 1 2) (genls P Q) (genls Q P) (isa x P)");
    assertEquals("?x = 1, ?y = 2", ask("(a ?x ?y)"));
    assertEquals("?c = P; ?c = Q", ask("(isa x ?c)"));
    assertEquals("X = x", ask("isa(X, 'Q')"));
    assertEquals("X = 7", ask("assertz(d(7)), assertz(genlPreds(d, a)), c(X)"));
    assertEquals("", ask("retract(genlPreds(d, a)), c(X)"));
    assertEquals("", err.toString());
  }

  @Test
  void aMicrotheorySeesOnlyItselfAndItsAncestors() throws IOException {
    load("one.pl", "p(1). q(X) :- p(X). isa(a, b).");
    load("two.pl", "p(2). genlMt(two, one). genls(b, c).");
    load("three.kif", "(p 3) (<= (r ?x) (not (q ?x)) (p ?x))");
    assertEquals("X = 1; X = 2; X = 3", ask("p(X)"));
    assertEquals("X = 1; X = 2", ask("ist(two, q(X))"));
    assertEquals("C = b", ask("ist(one, isa(a, C))"));
    assertEquals("X = 3", ask("ist(three, r(X))"));
    assertEquals("M = two", ask("ist(M, p(2))"));
    assertEquals("M = one, F = isa(a, b)", ask("ist(M, F), F = isa(a, _)"));
    assertEquals("L = [p(1), isa(a, b)]", ask("setof(_F, ist(one, _F), L)"));
    assertEquals("true", ask("in_microtheory(three)"));
    assertEquals("X = 3; X = 4", ask("assertz(p(4)), r(X)"));
    assertThrows(InputException.class, () -> ask("ist(tow, p(X))"));
  }

  @Test
  void brokenDeclarationsDrawOneWarningEach() throws IOException {
    load(
        "w.krf",
        "(arity age 2) (arg1Isa age Person) (argIsa age 2 Number) (genls Girl Person)\n(age ann 3) (isa ann Girl)\n(age rock 3)\n(age ann)");
    assertEquals("true", ask("assertz(age(ann, 4))"));
    assertEquals(
        """
        warning: w.krf:3:1: (age rock 3) breaks (arg1Isa age Person): rock is not known to be in Person
        warning: w.krf:4:1: (age ann) breaks (arity age 2): its arity is 1
        """,
        err.toString().replace(folder + "/", ""));
  }

  @Test
  void reloadingReplacesAFileUnlessItIsBroken() throws IOException {
    Path file = load("f.pl", "p(1). :- assertz(p(2)). :- consult(f).");
    assertEquals("true", ask("assertz(p(mine))"));
    Files.writeString(file, "p(3).");
    assertEquals("X = mine; X = 3", ask("make, p(X)"));
    Files.writeString(file, "p(4). p(");
    assertThrows(InputException.class, () -> ask("make"));
    assertEquals("X = mine; X = 3", ask("p(X)"));
    assertEquals("X = mine", ask("unload(f), p(X)"));
  }

  @Test
  void aSavedKnowledgeBaseLoadsBackEqual() throws IOException {
    workbench.load(List.of(Path.of("kb/examples/animals.krf"), Path.of("kb/examples/family.pl")));
    load(
        "odd.pl",
        ":- op(700, xfx, likes). :- dynamic none/1.\n'A b' likes \"s\\n\". t([X|_], -0.0, f(), {X}) :- !, \\+ X.");
    assertEquals("true", ask("assertz(parent(eve, fay)), retract(parent(ann, _))"));
    Path saved = folder.resolve("saved.kb");
    workbench.knowledgeBase().save(saved);
    Workbench other = open();
    other.load(saved);
    assertEquals(stated(workbench), stated(other));
    assertTrue(other.ask("ancestor(bob, fay), wary('Tom'), \\+ none(_), _ likes _").hasNext());
    String text = Files.readString(saved);
    assertThrows(
        InputException.class, () -> load("cut.kb", text.substring(0, text.lastIndexOf("(end"))));
    assertThrows(InputException.class, () -> load("new.kb", text.replace("Base 1)", "Base 2)")));
  }

  private static Map<String, List<Clause>> stated(Workbench workbench) {
    return KnowledgeBase.clauses(workbench.knowledgeBase().prolog())
        .filter(KnowledgeBase::isStated)
        .collect(Collectors.groupingBy(clause -> clause.predicate().toString()));
  }

  @Test
  void aUsersDefinitionReplacesOursWithoutDisturbingTheLibrary() throws IOException {
    load("m.pl", "member(mine, _). plan(a, b, c). why(not).");
    assertEquals("X = mine", ask("member(X, [1, 2])"));
    assertEquals("L = [1]", ask("subtract([1, 2], [2], L)"));
    assertEquals("X = c, Y = not", ask("plan(a, b, X), why(Y)"));
  }

  @Test
  void proofsRespectCutsAndAvoidCircles() throws IOException {
    load(
        "p.pl",
        ":- table r/2.\nr(X, Z) :- r(X, Y), r(Y, Z).\nr(X, Y) :- e(X, Y).\ne(a, b). e(b, a).\nm(X, big) :- X > 5, !, X < 9.\nm(_, small).");
    assertEquals(
        """
        r(a, a)   % p.pl:2 in p
          r(a, b)   % p.pl:3 in p
            e(a, b)   % p.pl:4 in p
          r(b, a)   % p.pl:3 in p
            e(b, a)   % p.pl:4 in p
        """,
        printedBy("why r(a, a)"));
    assertEquals("S = big", ask("why(m(7, S), _)"));
    assertEquals(
        "m(9, S) fails\n  9<9 fails   % needed at p.pl:5 in p\n", printedBy("why not m(9, S)"));
    assertEquals(
        "Call: m(1, S)\n  Call: 1>5\n  Fail: 1>5\nExit: m(1, small)\n", printedBy("trace m(1, S)"));
  }

  @Test
  void aFileIsKnownByAnySpellingOfItsPath() throws IOException {
    load("f.pl", "p(1).");
    assertEquals("", ask("unload('%s/./f'), p(_)".formatted(folder)));
  }

  @Test
  void anImpossibleFileNameIsAnErrorThatCanBeCaught() {
    for (String goal :
        List.of(
            "save(_F)",
            "consult(_F)",
            "edit(_F)",
            "initial_state(_F, _)",
            "induce(_F, _)",
            "go_info(_F, _)",
            "opponent_step(_F, _, _, _)",
            "freeciv_city(_F, _)",
            "save_learned(m, _F)")) {
      assertEquals(
          "true",
          ask(
              "_F = 'a\\0\\b', catch(%s, error(input_error(_Why), _), true), once(sub_string(_Why, _, _, _, \"is not a file name\"))"
                  .formatted(goal)),
          goal);
    }
  }

  @Test
  void aNegativeArityDoesNotSpoilASavedKnowledgeBase() {
    Path saved = folder.resolve("saved.kb");
    assertEquals("true", ask("assertz(arity(p, -1))"));
    workbench.save(saved);
    Workbench other = open();
    other.load(saved);
    assertEquals("N = -1", other.ask("arity(p, N)").next().toString());
  }

  @Test
  void aTabledBackgroundStaysTabledBetweenTasksAndTheKnowledgeBase() throws IOException {
    Files.writeString(folder.resolve("far.f"), "far(a). far(b). far(c). far(d). far(e).");
    Files.writeString(folder.resolve("far.n"), "far(v). far(w). far(x). far(y). far(z).");
    load(
        "far.b",
        """
        :- modeh(1, far(+node)).
        :- modeb(1, loops(+node)).
        :- table path/2.
        :- dynamic closed/1.
        path(X, Z) :- path(X, Y), edge(Y, Z).
        path(X, Y) :- edge(X, Y), \\+ closed(X).
        loops(X) :- path(X, X).
        edge(a, b). edge(b, c). edge(c, d). edge(d, e). edge(e, a). edge(x, y).
        """);
    assertEquals("Y = y", ask("path(x, Y)"));
    load(
        "task.pl",
        """
        modeh(1, far(+node)). modeb(1, loops(+node)).
        pos(far(X)) :- member(X, [a, b, c, d, e]).
        neg(far(X)) :- member(X, [v, w, x, y, z]).
        """);
    assertEquals("true", ask("induce([(far(_A) :- loops(_B))]), _A == _B"));
  }

  @Test
  void aRuleThatHidesALibraryPredicateGetsAWarning() throws IOException {
    load("r.krf", "(<= (inside ?x ?set) (member ?x ?set) (unheardOf ?x))");
    assertEquals("", ask("inside(X, [a])"));
    assertEquals(1, err.toString().lines().count(), err::toString);
    assertTrue(err.toString().contains("a rule calls member/2"), err::toString);
  }

  @Test
  void whyAloneExplainsTheLastAnswer() throws IOException {
    load("p.pl", "p(1).\np(2).");
    assertEquals("true", ask("p(2)"));
    assertEquals("X = 1", ask("once(p(X))"));
    assertEquals("p(1)   % p.pl:1 in p\n", printedBy("why"));
    assertEquals("p(1)   % p.pl:1 in p\n", printedBy("why"));
  }

  @Test
  void aFaultyFormEndsWithItsLine() {
    for (String line : List.of("(isa ?x Dog))\n", "(isa ?x Dog) (isa ?y Cat)\n")) {
      assertEquals(Optional.of(line.length()), Syntax.endOfGoal(line));
    }
    assertEquals(Optional.empty(), Syntax.endOfGoal("(and (isa ?x Dog)\n"));
    assertEquals(Optional.empty(), Syntax.endOfGoal("(write('a ?b'), nl)\n"));
  }

  @Test
  void helpTakesAString() {
    assertEquals(printedBy("help(member)"), printedBy("help(\"member\")"));
  }

  @Test
  void aTheoryShapesWhatIsSeenOfAnOpponent() throws IOException {
    Path theory =
        Files.writeString(folder.resolve("t.pl"), ":- replace(attribute/1).\nattribute(watched).");
    Query step =
        Workbench.builder()
            .theory(theory)
            .build()
            .ask("opponent_step('kb/traces/hands/counter/1.csv', 1, Seen, _)");
    assertEquals("Seen = [start, watched]", step.next().toString());
  }

  @Test
  void everyPredicateHasHelp() {
    ask("use_module([library(clpfd), library(dcg/basics), library(dcg/high_order)])");
    List<String> unexplained = new ArrayList<>();
    for (String name : workbench.predicateNames()) {
      String quoted = "'" + name.replace("\\", "\\\\") + "'";
      if (printedBy("help(" + quoted + ")").contains("has no comment")) {
        unexplained.add(name);
      }
    }
    unexplained.removeAll(List.of("arity", "argIsa", "[|]"));
    assertEquals(List.of(), unexplained);
    assertTrue(printedBy("apropos shuffles").startsWith("random_member, "));
  }

  @Test
  void whatWasLearnedHasHelp() {
    workbench.load(Path.of("src/test/resources/kindred/transfer/version-1.learned"));
    everyPredicateHasHelp();
  }

  @Test
  void aGameIsSteppedAndAnalysed() {
    workbench.load(Path.of("kb/games/jugs.kif"));
    String start = "initial_state(jugs, _S), ";
    assertEquals(
        "N = 5", ask(start + "next_state(jugs, _S, fill(big), _T), member(contains(big, N), _T)"));
    assertEquals("", ask(start + "( next_state(jugs, _S, fly, _) ; terminal_state(jugs, _S) )"));
    assertEquals(
        "R = cook, N = 0",
        ask(start + "legal_move(jugs, _S, R, fill(big)), game_score(jugs, _S, R, N)"));
    assertEquals(
        "J = big, N = 5; J = small, N = 3", ask(start + "game_holds(jugs, _S, room(J, N))"));
    assertEquals("true", ask("analysis(jugs, statePredicate(contains))"));
  }

  @Test
  void whatIsLearnedCanBeQueriedExplainedSavedAndTransferred() {
    Path saved = folder.resolve("source.learned");
    assertEquals(
        "Yes = yes",
        ask(
            "learn('kb/games/escape-source.kif', _Mt), mastered(_Mt, Yes), save_learned(_Mt, '%s')"
                .formatted(saved)));
    assertTrue(
        printedBy("provenance(_, F, experiment(_, _)), why(F)")
            .contains("of trial 1, while trying"));
    assertEquals(
        "true",
        ask(
            "load('%s', _Source), transfer(_Source, 'kb/games/escape-target.kif', _Mt), once(mapped(_Mt, east, _, _)), once(trial(_Mt, _, 100, _))"
                .formatted(saved)));
    assertTrue(
        printedBy("provenance(_, F, transferredFrom(_, _)), why(F)").contains("% mapped from "));
  }

  @Test
  void whatCrossedBetweenPlanningProblemsHasAVerdictAndAProvenance() {
    assertEquals(
        "true",
        ask(
            "transfer('kb/worlds/ferry/harbour.pddl', 'kb/worlds/lift/offices.pddl', _Mt),"
                + " once(carriedOver(_Mt, (adds(admit(_, _), _) :- _), confirmed)),"
                + " forall(carriedOver(_Mt, _Fact, _), provenance(_Mt, _Fact, _))"));
  }

  @Test
  void aGenlPredsLinkChangesAMapping() {
    String match =
        "match([cause(hot(a), rises(a))], [cause(warm(x), rises(x))], mapping(Score, _, _)), !";
    String before = ask(match);
    assertEquals("true", ask("assertz(genlPreds(hot, heated)), assertz(genlPreds(warm, heated))"));
    assertTrue(
        Double.parseDouble(ask(match).substring(8)) > Double.parseDouble(before.substring(8)));
  }

  @Test
  void loadedCasesAreMatchedUnderOptionsAndRetrieved() {
    Stream.of("water-flow.case", "heat-flow.case", "tumour.case", "memory.cases")
        .forEach(name -> workbench.load(Path.of("kb/cases", name)));
    assertEquals(
        "P = [bucket-hand, hose-spoon, tank-soup, water-heat]",
        ask("match('water-flow', 'heat-flow', [mappings(1)], mapping(_, P, _))"));
    assertEquals(
        "P = [water-soup]",
        ask("match('water-flow', 'heat-flow', [pair(water, soup)], mapping(_, P, _))"));
    assertThrows(InputException.class, () -> ask("match([], [], [requird(a, b)], _)"));
    assertThrows(InputException.class, () -> ask("match(tumor, fortress, _)"));
    assertEquals("C = fortress", ask("retrieve(tumour, [clinic, fortress, hawk], C, _)"));
  }

  @Test
  void casesAreGeneralised() {
    String cases = "[[on(a, b), red(a)], [on(c, d)], [under(x, y)]]";
    assertEquals(
        "F = [on('entity-1', 'entity-2')-1.0, red('entity-1')-0.5]; F = [under(x, y)-1.0]",
        ask("generalize(%s, [threshold(0.5)], generalization(_, F))".formatted(cases)));
  }

  @Test
  void thePlannerSaysWhatItRejected() {
    workbench.load(Path.of("kb/examples/travel.pl"));
    assertEquals(
        "P = [ride(home, park), pay(8)]", ask("plan(travel(park), [at(home), cash(9)], P)"));
    assertEquals("", ask("plan(travel(park), [at(home), cash(3)], _)"));
    assertEquals(
        "Why = (8=<2); Why = (3>=8)", ask("rejected(travel(park), [at(home), cash(3)], _, Why)"));
  }

  @Test
  void aPreconditionMayStepAGame() throws IOException {
    load(
        "d.pl",
        "operator(open(M), (initial_state('kb/games/jugs.kif', S), legal_move('kb/games/jugs.kif', S, _, M)), [], []).");
    assertEquals("P = [open(fill(big))]", ask("plan(open(_), [], P)"));
  }

  @Test
  void theEmbeddingExampleRunsAndIsTheOneInTheManual() throws IOException {
    EmbeddingExample.run(new PrintWriter(out));
    assertEquals("cyd: Who = cyd, N = 3", out.toString().lines().findFirst().orElseThrow());
    String source =
        Files.readString(Path.of("src/test/java/kindred/workbench/EmbeddingExample.java"));
    String body =
        source.substring(source.indexOf("    Library letters"), source.lastIndexOf("\n  }"));
    assertTrue(Files.readString(Path.of("docs/workbench.md")).contains(body.stripIndent()));
  }
}
