package kindred.planning.htn;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * An ordered task decomposition planner, in the manner of SHOP (Nau and others 1999). It owns the
 * agenda, and asks the theories which methods and operators there are; see {@code prolog/htn.pl}.
 */
public final class Planner {
  /** The theory that every domain extends. */
  public static final String THEORY = "prolog/htn.pl";

  private static final int MAX_REDUCTIONS = 2_000;
  private static final Indicator HOLDS = new Indicator("holds", 1);

  private final Prolog prolog;
  private final int mostProofs;
  private final Runnable onMostProofs;

  /** Makes a planner for the domain and the state that a solver holds. */
  public Planner(Prolog prolog) {
    this(prolog, Integer.MAX_VALUE, () -> {});
  }

  /** Makes one that takes only so many proofs of a condition, and tells when it has. */
  public Planner(Prolog prolog, int mostProofs, Runnable onMostProofs) {
    this.prolog = prolog;
    this.mostProofs = mostProofs;
    this.onMostProofs = onMostProofs;
  }

  /**
   * Returns the methods that can reduce a task now, in order. Each is proved when it is reached.
   */
  public Stream<Method> methods(Term task) {
    return candidates(task).stream().flatMap(this::proved).distinct();
  }

  /** Tells whether no method is written for a task. */
  boolean isPrimitive(Term task) {
    return candidates(task).isEmpty();
  }

  /** Returns the first sequence of primitive tasks that accomplishes some tasks. */
  public Optional<List<Term>> plan(List<Term> tasks) {
    return decompose(tasks, 0);
  }

  /** Returns the primitives that some tasks would come to if none were deferred, where known. */
  public List<Term> preview(List<Term> tasks) {
    return preview(tasks, List.of());
  }

  private List<Term> preview(List<Term> tasks, List<Term> above) {
    List<Term> primitives = new ArrayList<>();
    for (Term step : tasks) {
      if (!step.is("doPlan", 1)) {
        plan(List.of(step)).ifPresent(plan -> primitives.addAll(flatten(plan, above)));
      } else if (!above.contains(step)) {
        primitives.addAll(preview(step.args(), join(above, List.of(step))));
      }
    }
    return primitives;
  }

  private List<Term> flatten(List<Term> plan, List<Term> above) {
    return plan.stream()
        .flatMap(s -> s.is("doPlan", 1) ? preview(List.of(s), above).stream() : Stream.of(s))
        .toList();
  }

  private Optional<List<Term>> decompose(List<Term> agenda, int depth) {
    if (agenda.isEmpty()) {
      return Optional.of(List.of());
    }
    Term task = agenda.get(0);
    if (depth > MAX_REDUCTIONS) {
      throw new InputException("planning " + task + " took more than 2,000 nested reductions");
    }
    List<Term> rest = agenda.subList(1, agenda.size());
    for (Term operator : operators(task)) {
      Optional<List<Term>> plan = apply(operator, bound(rest, task, operator.arg(0)), depth);
      if (plan.isPresent()) {
        return plan;
      }
    }
    return reduce(task, rest, depth);
  }

  /** Tries each method in turn, proving its precondition only once those before it have failed. */
  private Optional<List<Term>> reduce(Term task, List<Term> rest, int depth) {
    Set<Method> tried = new HashSet<>();
    for (Method candidate : candidates(task)) {
      for (Method method : proved(candidate).filter(tried::add).toList()) {
        List<Term> reduced = join(method.subtasks(), bound(rest, task, method.task()));
        Optional<List<Term>> plan = decompose(reduced, depth + 1);
        if (plan.isPresent()) {
          return plan;
        }
      }
    }
    return Optional.empty();
  }

  /** Plans the rest of the agenda in the state that an operator leaves, then restores the state. */
  private Optional<List<Term>> apply(Term operator, List<Term> rest, int depth) {
    List<Term> deletions = items(operator.arg(2));
    List<Term> additions = items(operator.arg(3));
    if (deletions.isEmpty() && additions.isEmpty()) {
      return decompose(rest, depth + 1).map(plan -> join(List.of(operator.arg(0)), plan));
    }
    List<Term> before = prolog.answers(term("holds", new Var("Fact")));
    Set<Term> after = new LinkedHashSet<>(before);
    deletions.forEach(fact -> after.remove(term("holds", fact)));
    additions.forEach(fact -> after.add(term("holds", fact)));
    prolog.replace(HOLDS, after);
    try {
      return decompose(rest, depth + 1).map(plan -> join(List.of(operator.arg(0)), plan));
    } finally {
      prolog.replace(HOLDS, before);
    }
  }

  private List<Term> operators(Term task) {
    Term pattern = term("operator", task, new Var("$If"), new Var("$Del"), new Var("$Add"));
    return prolog.answers(pattern).stream().flatMap(op -> instances(op, op.arg(1))).toList();
  }

  private List<Method> candidates(Term task) {
    Term method = term("methodForAction", task, term("actionSequence", new Var("$Steps")));
    return prolog.answers(term("preconditionForMethod", new Var("$If"), method)).stream()
        .map(found -> method(found.arg(1).arg(0), found.arg(0), found.arg(1).arg(1).arg(0)))
        .toList();
  }

  private Stream<Method> proved(Method method) {
    Term whole = term("m", method.task(), method.precondition(), Terms.list(method.subtasks()));
    return instances(whole, method.precondition()).map(m -> method(m.arg(0), m.arg(1), m.arg(2)));
  }

  /** Returns a term once for each proof of a condition, with that proof's bindings. */
  private Stream<Term> instances(Term whole, Term condition) {
    if (condition.is("true", 0)) {
      return Stream.of(whole);
    }
    Term goal = term(",", condition, term("=", new Var("$Whole"), whole));
    List<Term> proofs = prolog.answers(goal, mostProofs);
    if (proofs.size() == mostProofs) {
      onMostProofs.run();
    }
    return proofs.stream().map(answer -> answer.arg(1).arg(1));
  }

  private static Method method(Term task, Term precondition, Term subtasks) {
    return new Method(task, precondition, items(subtasks));
  }

  /** Passes on to later tasks whatever reducing a task has bound in it. */
  private static List<Term> bound(List<Term> later, Term task, Term instance) {
    if (task.isGround() || !instance.isGround()) {
      return later;
    }
    Substitution bindings = Substitution.EMPTY.unify(task, instance).orElse(Substitution.EMPTY);
    return later.stream().map(bindings::apply).toList();
  }

  private static List<Term> items(Term list) {
    return Terms.items(list)
        .orElseThrow(() -> new InputException("an HTN domain gave " + list + " for a list"));
  }

  static List<Term> join(List<Term> first, List<Term> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
