package kindred.learner;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Optional;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * The learned HTN methods among some facts, each written {@code (preconditionForMethod true
 * (methodForAction TASK (actionSequence (TheList (runSequence STEPS)))))}.
 */
public record Strategy(List<Term> methods) {
  /** The predicate of a method. */
  public static final String METHOD = "preconditionForMethod";

  /** Picks the methods out of some beliefs. */
  public static Strategy of(List<Belief> beliefs) {
    return new Strategy(beliefs.stream().map(Belief::fact).filter(f -> f.is(METHOD, 2)).toList());
  }

  /** Tells whether a fact has the form of a learned method. */
  public static boolean isMethod(Term fact) {
    return fact.is(METHOD, 2)
        && fact.arg(1).is("methodForAction", 2)
        && fact.arg(1).arg(1).is("actionSequence", 1);
  }

  /** Returns the methods for winning the game, in the order in which they are tried. */
  public List<Term> tops() {
    return methods.stream().filter(method -> task(method).is("winGame", 1)).toList();
  }

  /** Returns the first learned method for a task. */
  public Optional<Term> methodFor(Term task) {
    return methods.stream().filter(method -> task(method).equals(task)).findFirst();
  }

  /** Returns the task that a method reduces. */
  public static Term task(Term method) {
    return method.arg(1).arg(0);
  }

  /** Returns the tasks that a method runs in sequence. */
  public static List<Term> steps(Term method) {
    return Facts.items(method.arg(1).arg(1).arg(0)).stream()
        .flatMap(s -> (s.is("runSequence", 1) ? Facts.items(s.arg(0)) : List.of(s)).stream())
        .toList();
  }

  /** Returns the method that reduces a task by running some steps in sequence. */
  public static Term method(Term task, List<Term> steps) {
    Term sequence = Terms.list(List.of(term("runSequence", Terms.list(steps))));
    return term(
        METHOD, term("true"), term("methodForAction", task, term("actionSequence", sequence)));
  }
}
