package kindred.prolog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.text.Variables;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Var;
import kindred.workbench.Answer;
import kindred.workbench.Workbench;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What whole programs rely on: modules, conditions, tables, files and limits. */
class ProgramsTest {
  @TempDir Path folder;

  private final StringWriter printed = new StringWriter();
  private final Workbench workbench =
      Workbench.builder().output(new PrintWriter(printed), new PrintWriter(printed)).build();

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private void load(String text) throws IOException {
    workbench.load(write("main.pl", text));
  }

  private String ask(String goal) {
    return workbench.ask(goal).stream().map(Object::toString).collect(Collectors.joining("; "));
  }

  private String error(String goal) {
    return assertThrows(InputException.class, () -> ask(goal)).getMessage();
  }

  private static Prolog open(String theory) {
    return Rulebase.of(List.of(), List.of(Theory.read(new Text("t.pl", theory))), List.of()).open();
  }

  private static Term term(String text) {
    return Notation.STANDARD.parse(text);
  }

  @Test
  void modulesKeepTheirPrivatePredicatesApartEvenInSavedFiles() throws IOException {
    write(
        "a.pl",
        """
        :- module(a, [twice/3, count/1, op(700, xfx, ~>), (~>)/2]).
        :- meta_predicate twice(2, ?, ?).
        :- dynamic seen/1.
        twice(G, X, Z) :- call(G, X, Y), call(G, Y, Z).
        count(N) :- assertz(seen(x)), aggregate_all(count, seen(_), N).
        Xs ~> Ys :- maplist(step, Xs, Ys).
        step(X, Y) :- Y is X + 1.
        """);
    load(
        ":- use_module(a).\nstep(X, Y) :- Y is X * 10.\nseen(1). seen(2).\nboth(A, B) :- [1] ~> A, twice(step, 1, B).");
    assertEquals("A = [2], B = 100", ask("both(A, B)"));
    assertEquals("N = 1, S = 2", ask("count(N), a:step(1, S)"));
    assertEquals("", printed.toString());
    ask("why([1] ~> _)");
    assertTrue(printed.toString().contains("a.pl:6"), printed::toString);
    workbench.save(folder.resolve("saved.kb"));
    Workbench later = Workbench.builder().build();
    later.load(folder.resolve("saved.kb"));
    assertEquals("A = [2], B = 100, N = 2", later.ask("both(A, B), count(N)").next().toString());
  }

  @Test
  void twoModulesMayNotExportOnePredicate() throws IOException {
    write("a.pl", ":- module(a, [p/1]).\np(1).");
    write("b.pl", ":- module(b, [p/1]).\np(2).");
    load(":- use_module([a, b]).");
    assertTrue(printed.toString().contains("exporting p/1 from both a and b is not supported"));
  }

  @Test
  void aWayOfWritingThatIsMissingIsAnErrorThatNamesIt() {
    for (String option : List.of("dotlists(true)", "no_lists(true)", "character_escapes(false)")) {
      String message = error("write_term([a], [%s])".formatted(option));
      assertTrue(message.contains(option.substring(0, option.indexOf('('))), message);
    }
    assertEquals("true", ask("write_term([a], [dotlists(false), character_escapes(true)])"));
  }

  @Test
  void aDirectiveIsPortrayedAsItIsWritten() {
    assertEquals(
        "S = \":- use_module(a).\\n\"",
        ask("with_output_to(string(S), portray_clause((:- use_module(a))))"));
  }

  @Test
  void anAssertionNamesItsGoalAndLetsALimitThrough() {
    assertTrue(error("assertion(1 > 2)").contains("the assertion user:(1>2) failed"));
    assertEquals(
        "R = inference_limit_exceeded",
        ask("call_with_inference_limit(assertion((repeat, fail)), 100, R)"));
    assertEquals(
        "E = time_limit_exceeded",
        ask("catch(call_with_time_limit(0.01, assertion((repeat, fail))), E, true)"));
  }

  @Test
  void onlyTheChosenBranchIsLoaded() throws IOException {
    String program =
        """
        level(2).
        :- if(level(1)).
        p(a b).
        :- elif(level(2)).
        :- if(fail).
        p(inner).
        :- else.
        p(chosen).
        :- endif.
        :- else.
        p(last).
        :- endif.
        """;
    load(program);
    assertEquals("X = chosen", ask("p(X)"));
    assertEquals(List.of(term("p(chosen)")), open(program).answers(term("p(X)")));
    assertEquals(
        "t.pl:1:1: this :- if has no :- endif",
        assertThrows(InputException.class, () -> open(":- if(true).")).getMessage());
  }

  @Test
  void termsAreExpandedAndQuotesLastForOneFile() throws IOException {
    write("part.pl", "included(yes).");
    load(
        """
        :- set_prolog_flag(double_quotes, codes).
        :- include(part).
        term_expansion(both(X), [left(X), right(X)]).
        both("a").
        """);
    assertEquals("X = [97], Y = \"a\", Z = yes", ask("left(X), right(X), Y = \"a\", included(Z)"));
  }

  @Test
  void matchingRulesCommitAndBindNothing() throws IOException {
    load(
        "size([], N) => N = 0.\nsize([_|T], N), is_list(T) => size(T, M), N is M + 1.\nsame(X, f(X)) => true.\nsame(_, _) => fail.");
    assertEquals("N = 2", ask("size([a, b], N)"));
    assertTrue(error("size(_, _)").startsWith("unknown matching rule size("));
    assertEquals("true", ask("same(a, f(a)), \\+ same(_, f(a))"));
  }

  @Test
  void tablesAggregateByTheirModesAndCountRepeatedFacts() throws IOException {
    load(
        """
        :- table cost(_, _, min), route(_, lattice(shorter/3)), twice/1, win/1.
        cost(X, Y, C) :- edge(X, Y, C).
        cost(X, Z, C) :- cost(X, Y, A), edge(Y, Z, B), C is A + B.
        route(a, [a]).
        route(Y, [Y|R]) :- route(X, R), edge(X, Y, _).
        shorter(A, B, C) :- length(A, M), length(B, N), ( M =< N -> C = A ; C = B ).
        edge(a, b, 1). edge(b, c, 1). edge(a, c, 5). edge(c, a, 1).
        fact(1). fact(1).
        twice(N) :- aggregate_all(count, fact(_), N).
        win(X) :- edge(X, Y, _), \\+ win(Y).
        """);
    assertEquals("C = 2, R = [c, a], N = 2", ask("cost(a, c, C), route(c, R), twice(N)"));
    assertEquals("", ask("cost(a, c, 5)"));
    assertTrue(error("win(a)").startsWith("win/1 depends on itself through a negation"));
    assertEquals("C = 3", ask("cost(a, a, C)"));
  }

  @Test
  void theWorkbenchWritesFilesAndATheoryOnItsOwnCannot() {
    String file = Notation.STANDARD.print(new Atom(folder.resolve("out.txt").toString()));
    String writing = "open(" + file + ", write, _S), format(_S, '~q.~n', [f('é')]), close(_S)";
    PrologException refused =
        assertThrows(PrologException.class, () -> open("").holds(term(writing)));
    assertTrue(refused.ball().arg(0).is("permission_error", 3));
    assertFalse(Files.exists(folder.resolve("out.txt")));
    assertEquals("Terms = [f(é)]", ask(writing + ", read_file_to_terms(" + file + ", Terms, [])"));
    assertThrows(PrologException.class, () -> open("").holds(term("delete_file(" + file + ")")));
    assertTrue(Files.exists(folder.resolve("out.txt")));
  }

  @Test
  void anErrorNamesItsClause() throws IOException {
    load(
        "top :- half(a, _), true.\n\nhalf(X, Y) :- Y is X / 2.\nlong(X) :- maplist(atom_length, [X], _), true.");
    assertTrue(error("top").matches(".is./2: a/0 is not a number .*main.pl:3\\)"), error("top"));
    assertTrue(error("long(_)").endsWith("main.pl:4)"), error("long(_)"));
  }

  @Test
  void anAnswerShowsTheGoalsThatStillWait() {
    assertEquals("Y = 1, dif(X, 1)", ask("dif(X, Y), Y = 1"));
    ask("use_module(library(clpfd))");
    assertEquals("X in 3..5", ask("X #> 2, X #< 6"));
  }

  @Test
  void aHugeHiddenValueIsNotCopiedIntoTheAnswer() {
    assertTrue(workbench.ask("numlist(1, 3, _L), length(_L, N)").next().goal().isGround());
    Answer huge = workbench.ask("numlist(1, 60000, _L), length(_L, N)").next();
    assertEquals("N = 60000", huge.toString());
    assertFalse(huge.goal().isGround());
  }

  @Test
  void aTimeLimitStopsALoopAndRunsItsCleanup() {
    assertEquals(
        "Ball = time_limit_exceeded",
        ask(
            "catch(call_with_time_limit(0.02, call_cleanup((repeat, fail), write(done))), Ball, true)"));
    assertEquals("done", printed.toString());
  }

  @Test
  void aLoopThatCutsOrCatchesKeepsItsBindingsRight() {
    Prolog prolog =
        open(
            """
            loop(0, Sum, Sum) :- !.
            loop(N, Before, Sum) :- catch(member(X, [1, 2]), _, true), !, M is N - 1, After is Before + X, loop(M, After, Sum).
            """);
    assertEquals(
        List.of(Int.of(200_010), Int.of(200_020)),
        prolog.solve(term("member(Start, [10, 20]), loop(200000, Start, Sum)")).stream()
            .map(answer -> answer.arg(1).arg(2))
            .toList());
  }

  /** Whatever was indexed on the way, a call finds what a scan of the same clauses finds. */
  @Property(tries = 30, seed = "1")
  void indexesKeepEveryClauseInOrder(@ForAll long seed) {
    Random random = new Random(seed);
    Prolog prolog = open(":- dynamic p/3.");
    List<Term> clauses = new ArrayList<>();
    for (int i = 0; i < 150; i++) {
      Term head = Variables.variant(Struct.of("p", shape(random, 3), shape(random, 3), Int.of(i)));
      int action = random.nextInt(6);
      if (action == 0 && !clauses.isEmpty()) {
        Term gone = clauses.remove(random.nextInt(clauses.size()));
        assertTrue(prolog.holds(term("retract(p(_, _, " + gone.arg(2) + "))")));
      } else {
        clauses.add(action == 1 ? 0 : clauses.size(), head);
        assertTrue(prolog.holds(Struct.of(action == 1 ? "asserta" : "assertz", head)));
      }
      Term goal = Struct.of("p", shape(random, 3), shape(random, 3), new Var("N"));
      assertEquals(
          clauses.stream()
              .filter(clause -> Substitution.EMPTY.unify(clause, goal).isPresent())
              .map(clause -> clause.arg(2))
              .toList(),
          prolog.solve(goal).stream().map(answer -> answer.arg(2)).toList());
    }
  }

  private static Term shape(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 8)) {
      case 0 -> new Var("V" + random.nextInt(Integer.MAX_VALUE));
      case 1, 2 -> Int.of(random.nextInt(3));
      case 3 -> new Atom("a");
      case 4 -> Struct.of("g", shape(random, depth - 1));
      default -> Struct.of("f", shape(random, depth - 1), shape(random, depth - 1));
    };
  }
}
