package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import kindred.datalog.TermTable;
import kindred.induction.effects.Coverage;
import kindred.induction.effects.EffectSearch;
import kindred.induction.effects.Evidence;
import kindred.induction.effects.Language;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Var;

/**
 * One revision of the clauses of one kind, after a surprise. Clauses that the observations refute
 * are set aside, and each change that is then unexplained becomes the seed of a new clause.
 */
final class Revision {
  /** After so many searches for one predicate in one revision, its other changes wait. */
  private static final int MOST_SEARCHES = 4;

  private final TransitionModel model;
  private final Ledger ledger;
  private final String head;
  private final List<LearnedClause> kept = new ArrayList<>();
  private final Map<LearnedClause, Integer> refuted = new LinkedHashMap<>();
  private final Int2IntMap searches = new Int2IntOpenHashMap();

  Revision(TransitionModel model, boolean adds) {
    this.model = model;
    head = adds ? LearnedClause.ADDS : LearnedClause.DELETES;
    ledger = new Ledger(model, adds);
  }

  /** Returns the clauses that take the place of some. */
  List<LearnedClause> revise(List<LearnedClause> clauses) {
    clauses.forEach(clause -> refuted.put(clause, clause.wrong));
    readmit();
    for (int transition = ledger.transitions().size() - 1; transition >= 0; transition--) {
      for (int fact : ledger.unexplained(transition).toArray()) {
        if (ledger.judge(transition, fact) == Evidence.Verdict.UNEXPLAINED) {
          int seed = transition;
          namedEffect(seed, fact).ifPresentOrElse(this::admit, () -> explain(seed, fact));
          readmit();
        }
      }
    }
    refuted.keySet().stream()
        .filter(clause -> clause.right > 2 * clause.wrong && explainsMore(clause))
        .forEach(this::admit);
    return kept;
  }

  /** Takes back each clause that, coming after the others, is wrong no more often than it was. */
  private void readmit() {
    for (LearnedClause clause : List.copyOf(refuted.keySet())) {
      ledger.assess(clause);
      if (clause.wrong <= refuted.getOrDefault(clause, 0)) {
        refuted.remove(clause);
        admit(clause);
      }
    }
  }

  private void admit(LearnedClause clause) {
    kept.add(clause);
    ledger.enter(clause);
  }

  private boolean explainsMore(LearnedClause clause) {
    return IntStream.range(0, ledger.transitions().size())
        .anyMatch(
            i ->
                Arrays.stream(clause.firedIn(ledger.transitions(), i))
                    .anyMatch(fact -> ledger.judge(i, fact) == Evidence.Verdict.UNEXPLAINED));
  }

  /** Returns a clause that the theories propose for a change, if one is never wrong. */
  private Optional<LearnedClause> namedEffect(int transition, int fact) {
    Observation seed = model.experience().observations().get(transition);
    TermTable table = model.table();
    Term question =
        term(
            "namedEffect",
            term(head),
            table.term(seed.move()),
            table.term(fact),
            new Var("$Clause"));
    return model.program().prolog().answers(question).stream()
        .map(answer -> assessed(answer.arg(3), seed, 1))
        .filter(clause -> clause.wrong == 0)
        .findFirst();
  }

  private void explain(int transition, int fact) {
    TermTable table = model.table();
    int predicate = table.functorOf(fact);
    if (searches.get(predicate) >= MOST_SEARCHES
        || !model.effort().allows(transition, fact, predicate)) {
      return;
    }
    searches.mergeInt(predicate, 1, Integer::sum);
    ledger.focusOn(other -> table.functorOf(other) == table.functorOf(fact));
    Language language =
        model
            .bias()
            .languageFor(term("next", table.term(fact)), fact, head.equals(LearnedClause.DELETES));
    EffectSearch search = new EffectSearch(language, ledger, transition, fact);
    Optional<Coverage> found =
        search
            .run(refuted.keySet().stream().map(LearnedClause::asCandidate).toList())
            .filter(
                best ->
                    best.saved() > Evidence.CHANGE_BITS * best.wrong()
                        || model.experience().isRandom());
    model.effort().spend(transition, fact, table.functorOf(fact), found.isPresent());
    Observation seed = model.experience().observations().get(transition);

    found.ifPresent(
        best -> {
          Term written =
              LearnedClause.write(
                  search.ordered(best.clause()),
                  (move, conclusion) -> term(head, move, conclusion),
                  table);
          admit(narrowed(assessed(written, seed, best.clause().bits()), seed, table.term(fact)));
        });
  }

  /**
   * Few examples leave a clause too general. It takes each condition that {@code
   * prolog/learner/narrowing.pl} proposes, if no change that it explains is lost by that.
   */
  private LearnedClause narrowed(LearnedClause found, Observation seed, Term fact) {
    Prolog prolog = model.program().prolog();
    Term move = model.table().term(seed.move());
    LearnedClause narrowest = found;
    for (Term respect : prolog.answers(term("respect", move, fact, new Var("$Respect")))) {
      narrowest =
          prolog
              .answers(
                  term(
                      "narrowed",
                      respect.arg(2),
                      move,
                      fact,
                      narrowest.clause(),
                      new Var("$Narrower")))
              .stream()
              .map(answer -> assessed(answer.arg(4), seed, found.bits()))
              .filter(narrower -> narrower.right == found.right && narrower.wrong <= found.wrong)
              .findFirst()
              .orElse(narrowest);
    }
    return narrowest;
  }

  private LearnedClause assessed(Term written, Observation seed, double bits) {
    LearnedClause clause = new LearnedClause(written, seed.provenance(), bits, model.program());
    ledger.assess(clause);
    return clause;
  }
}
