package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.rules.EvaluationException;
import kindred.rules.Evaluator;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;

/** Lists the relations of a game that depend on neither {@code true} nor {@code does}. */
final class StaticFacts {
  /** A relation with more facts than this is left out. */
  static final int MOST_FACTS = 20_000;

  private static final int MOST_STEPS = 20 * MOST_FACTS;

  private final List<Term> facts = new ArrayList<>();
  private final List<Term> findings = new ArrayList<>();

  /** Lists those that the rules of play call directly. */
  StaticFacts(Game game, DependencyGraph graph) {
    Evaluator evaluator =
        kindred.rules.StratifiedProgram.compile(game.theory(), game.inputs()).evaluator();
    Stream.of(
            new Indicator("next", 1),
            new Indicator("legal", 2),
            new Indicator("goal", 2),
            new Indicator("terminal", 0))
        .flatMap(keyword -> graph.leaves(keyword).stream())
        .map(Indicator::of)
        .filter(
            relation ->
                !graph.rulesOf(relation).isEmpty() && !Game.KEYWORDS.contains(relation.name()))
        .distinct()
        .forEach(relation -> list(relation, game, evaluator));
  }

  private void list(Indicator relation, Game game, Evaluator evaluator) {
    List<Var> anything =
        IntStream.range(0, relation.arity()).mapToObj(i -> new Var("v" + i)).toList();
    evaluator.limitSteps(MOST_STEPS);
    try {
      List<Term> answers = evaluator.answers(game.goal(term(relation.name(), anything)));
      if (answers.size() <= MOST_FACTS && answers.stream().allMatch(Term::isGround)) {
        answers.stream()
            .map(answer -> term(relation.name(), answer.args()))
            .sorted()
            .forEach(facts::add);
        return;
      }
    } catch (EvaluationException tooMuch) {
      // It is reported below, like a relation with too many facts.
    }
    findings.add(term("unlistedRelation", term(relation.name())));
  }

  List<Term> facts() {
    return facts;
  }

  /** Returns {@code (unlistedRelation P)} for each relation that is too large to list. */
  List<Term> findings() {
    return findings;
  }
}
