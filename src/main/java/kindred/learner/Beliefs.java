package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kindred.datalog.CompiledQuery;
import kindred.learner.explore.Imagination;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Observation;
import kindred.learner.model.TransitionModel;
import kindred.learner.strategy.MethodLibrary;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Var;

/** Gathers all that a learner believes. */
final class Beliefs {
  private static final Var ANSWER = new Var("$Answer");

  private Beliefs() {}

  static List<Belief> of(Imagination imagination, MethodLibrary methods) {
    TransitionModel model = imagination.model();
    model.tally();
    Prolog prolog = model.program().prolog();
    Map<Term, Belief> views = new LinkedHashMap<>();
    List<Belief> beliefs = new ArrayList<>();
    for (LearnedClause each : model.clauses()) {
      Term clause = prolog.first(term("readable", each.clause(), ANSWER)).orElseThrow().arg(1);
      beliefs.add(new Belief(clause, each.provenance()));
      if (each.timesWrong() > 0) {
        beliefs.add(
            new Belief(
                term(
                    "frequency",
                    clause,
                    Int.of(each.timesRight()),
                    Int.of(each.timesRight() + (long) each.timesWrong())),
                each.provenance()));
      }
      prolog
          .answers(term("view", clause, ANSWER))
          .forEach(
              view -> views.putIfAbsent(view.arg(1), new Belief(view.arg(1), each.provenance())));
    }
    Stream.concat(model.replacements().stream(), imagination.referee().clauses().stream())
        .forEach(clause -> beliefs.add(new Belief(clause, term("observed"))));
    methods.provenance().forEach((method, origin) -> beliefs.add(new Belief(method, origin)));
    prolog
        .answers(term("experience", ANSWER))
        .forEach(answer -> addExperience(answer.arg(0), model, views));
    beliefs.addAll(views.values());
    return beliefs;
  }

  private static void addExperience(Term goal, TransitionModel model, Map<Term, Belief> found) {
    CompiledQuery query = model.program().query(goal.args(), goal);
    for (Observation seen : model.experience().observations()) {
      query.forEach(
          seen.transition(),
          new int[0],
          values -> {
            Term fact = term(goal.name(), model.table().terms(Arrays.copyOf(values, goal.arity())));
            found.putIfAbsent(fact, new Belief(fact, seen.provenance()));
          });
    }
  }
}
