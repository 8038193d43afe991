package kindred.planning.htn;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Term;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlannerTest {
  private static final String DOMAIN =
      """
      operator(walk(A, B), holds(at(A)), [at(A)], [at(B)]).
      operator(knock, true, [], []).
      operator(ring, true, [], []).
      preconditionForMethod(holds(rich), methodForAction(go(To), actionSequence([taxi(To)]))).
      preconditionForMethod(holds(at(From)), methodForAction(go(To), actionSequence([walk(From, To)]))).
      preconditionForMethod(true, methodForAction(tour, actionSequence([go(park), go(shop)]))).
      preconditionForMethod(true, methodForAction(call, actionSequence([ring]))).
      preconditionForMethod(true, methodForAction(call, actionSequence([knock]))).
      preconditionForMethod(true, methodForAction(visit, actionSequence([runSequence([call, go(park)])]))).
      preconditionForMethod(true, methodForAction(forever, actionSequence([forever]))).
      """;

  private final Prolog prolog =
      Rulebase.of(
              List.of(Theory.bundled(Planner.THEORY)),
              List.of(Theory.read(new Text("domain.pl", DOMAIN))),
              List.of())
          .open();
  private final Planner planner = new Planner(prolog);

  @Test
  void aBoundOnTheProofsOfAConditionIsKeptAndTold() {
    List.of("barn", "mill", "well")
        .forEach(place -> prolog.add(term("holds", term("at", term(place)))));
    List<String> told = new ArrayList<>();

    assertEquals(
        2, new Planner(prolog, 2, () -> told.add("met")).methods(term("go", term("park"))).count());
    assertEquals(List.of("met"), told);
    assertEquals(4, planner.methods(term("go", term("park"))).count());
  }

  @BeforeEach
  void startAtHome() {
    prolog.add(term("holds", term("at", term("home"))));
  }

  @Test
  void eachTaskIsPlannedInTheStateThatTheLastLeaves() {
    assertEquals(
        "[(walk home park), (walk park shop)]",
        planner.plan(List.of(term("tour"))).orElseThrow().toString());
    assertTrue(prolog.holds(term("holds", term("at", term("home")))));
  }

  @Test
  void endlessReductionIsRefused() throws InterruptedException {
    List<Throwable> thrown = new ArrayList<>();
    Thread deep =
        new Thread(null, () -> planner.plan(List.of(term("forever"))), "deep", 256L << 20);
    deep.setUncaughtExceptionHandler((thread, failure) -> thrown.add(failure));
    deep.start();
    deep.join();
    assertEquals(InputException.class, thrown.get(0).getClass());
  }

  @Test
  void whenActingFailsTheNextMethodIsTried() {
    List<String> acts = new ArrayList<>();
    Actor deaf =
        new Actor() {
          @Override
          public boolean perform(Term task, List<Term> pending) {
            acts.add(task + " before " + pending);
            return !task.equals(term("ring"));
          }

          @Override
          public boolean isFinished() {
            return false;
          }

          @Override
          public void begin(Term task) {}

          @Override
          public boolean end(Term task, boolean achieved) {
            return achieved;
          }
        };
    assertTrue(new Executive(planner, deaf).accomplish(term("visit"), List.of()));
    assertEquals(
        List.of(
            "ring before [(doPlan (go park))]",
            "knock before [(doPlan (go park))]",
            "(walk home park) before []"),
        acts);
  }
}
