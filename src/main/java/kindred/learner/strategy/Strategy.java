package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Optional;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Some HTN methods, and rules for the order of a goal's conjuncts. A method is {@code
 * preconditionForMethod(Condition, methodForAction(Task, actionSequence([runSequence(Steps)])))},
 * and a rule of order is {@code goalOrder(First, Then, Condition)}.
 */
public record Strategy(List<Term> parts) {
  /** The task of achieving every conjunct of whatever goal a problem has. */
  public static final Term WHOLE_GOAL = term("achieve", term("goal"));

  /** The predicate by which a theory gives a method. */
  public static final String GIVEN_METHOD = "strategyMethod";

  static final String ORDER = "goalOrder";
  static final String PREPARE = "prepareFor";

  private static final String METHOD = "preconditionForMethod";

  /** Returns a method. */
  public static Term method(Term condition, Term task, List<Term> steps) {
    Term sequence =
        term("actionSequence", Terms.list(List.of(term("runSequence", Terms.list(steps)))));
    return term(METHOD, condition, term("methodForAction", task, sequence));
  }

  /** Tells whether a term is a method. */
  public static boolean isMethod(Term term) {
    return term.is(METHOD, 2)
        && term.arg(1).is("methodForAction", 2)
        && term.arg(1).arg(1).is("actionSequence", 1)
        && Terms.items(term.arg(1).arg(1).arg(0))
            .filter(items -> items.size() == 1 && items.get(0).is("runSequence", 1))
            .isPresent();
  }

  /** Tells whether a term is a method or a rule of order. */
  public static boolean isPart(Term term) {
    return term.is(ORDER, 3) || isMethod(term);
  }

  /** Says what is wrong with a {@code strategyMethod/3} or a {@code goalOrder/3}, if anything. */
  public static Optional<String> fault(Term given) {
    if (given.is(ORDER, 3) && !(given.arg(0).is("true", 1) && given.arg(1).is("true", 1))) {
      return Optional.of("goalOrder/3 puts one true(Fact) before another");
    }
    if (!given.is(GIVEN_METHOD, 3)) {
      return Optional.empty();
    }
    if (!given.arg(0).is("winGame", 1)
        && !given.arg(0).is(PREPARE, 1)
        && !isStep(given.arg(0), "achieve")) {
      return Optional.of(
          "the task of a method is winGame(Who), achieve(Condition) or prepareFor(Move)");
    }
    return Terms.items(given.arg(2))
            .filter(
                steps ->
                    steps.stream()
                        .allMatch(
                            step ->
                                isStep(step, "achieve")
                                    || isStep(step, "doAction")
                                    || step.is("gotoLocationOf", 2)))
            .isPresent()
        ? Optional.empty()
        : Optional.of(
            "the steps of a method are a list of achieve(Condition), doAction(Move) and gotoLocationOf(Who, Thing)");
  }

  private static boolean isStep(Term step, String name) {
    return step.is(name, 1) && !(step.arg(0) instanceof Var);
  }

  /** Tells whether a term is a method for winning. */
  public static boolean isTop(Term term) {
    return isMethod(term) && task(term).is("winGame", 1);
  }

  /** Tells whether a term is a method that says more than to achieve the goal. */
  public static boolean hasOwnSteps(Term term) {
    return isMethod(term) && !List.of(WHOLE_GOAL).containsAll(steps(term));
  }

  /** Returns the method for winning that names no object: it achieves the whole goal. */
  public static Term generalTop(Prolog prolog) {
    return top(prolog, List.of(WHOLE_GOAL));
  }

  /** Returns the method for winning by some steps, for the player that a solver knows. */
  static Term top(Prolog prolog, List<Term> steps) {
    Term player = prolog.first(term("player", new Var("Who"))).orElseThrow().arg(0);
    return method(term("true"), term("winGame", player), steps);
  }

  /** Returns a method for winning as it may serve another problem, and anything else as it is. */
  public static Term forAnyGoal(Term knowledge) {
    return isTop(knowledge)
        ? method(term("true"), task(knowledge), List.of(WHOLE_GOAL))
        : knowledge;
  }

  /** Returns the condition under which a method applies. */
  public static Term condition(Term method) {
    return method.arg(0);
  }

  /** Returns the task that a method is for. */
  public static Term task(Term method) {
    return method.arg(1).arg(0);
  }

  /** Returns the steps of a method. */
  public static List<Term> steps(Term method) {
    return Terms.items(method.arg(1).arg(1).arg(0).arg(0).arg(0)).orElse(List.of());
  }

  /** Returns the methods. */
  public List<Term> methods() {
    return parts.stream().filter(part -> part.is(METHOD, 2)).toList();
  }

  /** Returns the rules of order. */
  public List<Term> orders() {
    return parts.stream().filter(part -> part.is(ORDER, 3)).toList();
  }

  /** Returns the methods for winning. */
  public List<Term> tops() {
    return parts.stream().filter(Strategy::isTop).toList();
  }
}
