package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Var;

/**
 * The parts of a strategy that have been learned or transferred, with where each came from. The
 * theories see each as {@code learned(Part)}. Methods that a user's theory gives take the place of
 * them all. Rules of order that it gives alone are added to them.
 */
public final class MethodLibrary {
  private static final Term GIVEN = term("given");

  private final Prolog prolog;
  private final Map<Term, Term> given = new LinkedHashMap<>();
  private final Map<Term, Term> provenance = new LinkedHashMap<>();
  private final boolean isGiven;
  private Preconditions preconditions = new Preconditions(List.of());

  /** Makes the library of a solver, which is empty unless its theories give a strategy. */
  public MethodLibrary(Prolog prolog) {
    this.prolog = prolog;
    prolog
        .answers(term("given", new Var("Part")))
        .forEach(answer -> given.put(answer.arg(0), GIVEN));
    isGiven = given.keySet().stream().anyMatch(Strategy::isMethod);
    if (isGiven && given.keySet().stream().noneMatch(Strategy::isTop)) {
      provenance.put(Strategy.generalTop(prolog), GIVEN);
    }
    provenance.putAll(given);
    publish();
  }

  /** Adds some parts, and keeps only the most general of those that do the same. */
  public void merge(Map<Term, Term> parts) {
    Map<Term, Term> all = new LinkedHashMap<>(provenance);
    parts.forEach(all::putIfAbsent);
    all.keySet().retainAll(Subsumption.mostGeneral(List.copyOf(all.keySet())));
    replace(all);
  }

  /**
   * Hears the clauses of a referee. A condition that a move's precondition has lost since they were
   * last heard is taken from the methods that end with that move.
   */
  public void follow(List<Term> clauses) {
    Preconditions older = preconditions;
    preconditions = new Preconditions(clauses);
    Map<Term, Term> revised = new LinkedHashMap<>();
    provenance.forEach(
        (part, origin) ->
            revised.putIfAbsent(
                Strategy.isMethod(part) ? preconditions.generalised(part, older) : part, origin));
    if (!revised.keySet().equals(provenance.keySet())) {
      revised.keySet().retainAll(Subsumption.mostGeneral(List.copyOf(revised.keySet())));
      replace(revised);
    }
  }

  /** Drops the parts that pass a test of themselves and their provenance. */
  public void drop(BiPredicate<Term, Term> doomed) {
    Map<Term, Term> kept = new LinkedHashMap<>(provenance);
    kept.entrySet().removeIf(part -> doomed.test(part.getKey(), part.getValue()));
    replace(kept);
  }

  /** Puts some parts in the place of all. */
  public void replace(Map<Term, Term> parts) {
    if (!isGiven) {
      provenance.clear();
      provenance.putAll(given);
      provenance.putAll(parts);
      publish();
    }
  }

  private void publish() {
    prolog.holds(term("retractall", term("learned", new Var("Any"))));
    provenance.keySet().forEach(part -> prolog.holds(term("assertz", term("learned", part))));
  }

  /** Returns the strategy. */
  public Strategy strategy() {
    return new Strategy(List.copyOf(provenance.keySet()));
  }

  /** Returns where each part came from. */
  public Map<Term, Term> provenance() {
    return Collections.unmodifiableMap(provenance);
  }
}
