package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Forms;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Re-represents a flag as a count, for a target that says how many where the source says whether.
 * To add the fact is to count up, to delete it is to count down, and it holds where the count is
 * above none.
 */
final class CountedFlags {
  private static final String SOME = "someOf";

  private int variables;

  /**
   * Returns what stands for a count until {@link #expand}, given the outline's {@code (countsBy
   * PLACE LOWER ONE)}.
   */
  static Term marker(Term countsBy) {
    return term(SOME, countsBy.arg(1), countsBy.arg(2));
  }

  /** Returns a translation without markers, and any clause that must go with it. */
  Stream<Term> expand(Term translation) {
    if (Terms.subterms(translation).stream().noneMatch(CountedFlags::isMarker)) {
      return Stream.of(translation);
    }
    if (!translation.is(":-", 2)) {
      return Stream.of(withOne(translation));
    }
    Term head = translation.arg(0);
    Term fact = head.arg(head.arity() - 1);
    Term body = expandTests(translation.arg(1));
    if (markerIn(fact).isEmpty() || !LearnedClause.isEffect(translation)) {
      return markerIn(fact).isEmpty() ? Stream.of(term(":-", head, body)) : Stream.of();
    }
    Var old = new Var("OldCount");
    Var next = new Var("NewCount");
    Term step = head.is(LearnedClause.ADDS, 2) ? link(fact, old, next) : link(fact, next, old);
    List<Term> goals =
        Stream.concat(
                Conjunctions.goals(body).stream(),
                Stream.of(term(Program.HOLDS, with(fact, old)), step))
            .toList();
    Term anyFact =
        term(
            fact.name(),
            IntStream.range(0, fact.arity())
                .mapToObj(i -> isMarker(fact.arg(i)) ? fact.arg(i) : new Var("Key" + i))
                .toList());
    return Stream.of(
        term(":-", term("replaces", with(anyFact, next), with(anyFact, old)), term("true")),
        term(
            ":-", term(LearnedClause.ADDS, head.arg(0), with(fact, next)), Conjunctions.of(goals)));
  }

  private Term expandTests(Term body) {
    return Conjunctions.of(Conjunctions.goals(body).stream().flatMap(this::expandTest).toList());
  }

  private Stream<Term> expandTest(Term goal) {
    if (goal.is("\\+", 1)) {
      return Stream.of(term("\\+", expandTests(goal.arg(0))));
    }
    if (!goal.is(Program.HOLDS, 1) || markerIn(goal.arg(0)).isEmpty()) {
      return Stream.of(goal);
    }
    Var count = new Var("Count" + variables++);
    return Stream.of(
        term(Program.HOLDS, with(goal.arg(0), count)),
        link(goal.arg(0), new Var("Count" + variables++), count));
  }

  /** Returns the goal that one value of a fact's count comes just below another. */
  private static Term link(Term fact, Term lower, Term upper) {
    Term place = markerIn(fact).orElseThrow().arg(0);
    String order = place.arg(0).arg(0).name();
    return term(
        Program.FACT,
        place.equals(Forms.place(place.arg(0), 0))
            ? term(order, lower, upper)
            : term(order, upper, lower));
  }

  private static Term with(Term fact, Term count) {
    return term(fact.name(), fact.args().stream().map(arg -> isMarker(arg) ? count : arg).toList());
  }

  /** A method that wants the flag is content with one. */
  private static Term withOne(Term part) {
    return isMarker(part)
        ? part.arg(1)
        : part.arity() == 0
            ? part
            : term(part.name(), part.args().stream().map(CountedFlags::withOne).toList());
  }

  private static Optional<Term> markerIn(Term fact) {
    return fact.args().stream().filter(CountedFlags::isMarker).findFirst();
  }

  private static boolean isMarker(Term term) {
    return term.is(SOME, 2);
  }
}
