package kindred.learner;

import static kindred.term.Terms.term;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import kindred.learner.Fluents.Mask;
import kindred.term.Term;

/** Asks the environment about situations, once for all that agree in the facts that matter. */
final class Judge {
  private static final int MAX_REMEMBERED = 200_000;

  private final Environment environment;
  private final Mask goalFacts;
  private final Memo<List<Term>> legal;
  private final Memo<Boolean> terminal;
  private final Memo<Integer> score;
  private final Map<Term, Memo<Boolean>> conjuncts = new HashMap<>();

  private record Memo<T>(Mask relevant, Function<List<Term>, T> question, Map<BitSet, T> answers) {
    Memo(Mask relevant, Function<List<Term>, T> question) {
      this(relevant, question, new HashMap<>());
    }

    T answer(Situation situation) {
      if (answers.size() > MAX_REMEMBERED) {
        answers.clear();
      }
      return answers.computeIfAbsent(
          situation.only(relevant), unused -> question.apply(situation.facts(relevant)));
    }
  }

  Judge(Environment environment, Survey survey, Fluents fluents) {
    this.environment = environment;
    goalFacts = consulted("goal", survey, fluents);
    legal =
        new Memo<>(
            consulted("legal", survey, fluents),
            facts -> environment.legalMoves(facts).stream().sorted().toList());
    terminal = new Memo<>(consulted("terminal", survey, fluents), environment::isTerminal);
    score = new Memo<>(goalFacts, environment::score);
  }

  List<Term> legalMoves(Situation situation) {
    return legal.answer(situation);
  }

  /** Tells whether play stops here: the game is over, or there is no move to make. */
  boolean isOver(Situation situation) {
    return isTerminal(situation) || legalMoves(situation).isEmpty();
  }

  boolean isTerminal(Situation situation) {
    return terminal.answer(situation);
  }

  int score(Situation situation) {
    return score.answer(situation);
  }

  boolean isWon(Situation situation) {
    return isTerminal(situation) && score(situation) >= Trial.WIN;
  }

  /** Tells whether a state fact, written {@code (true fact)}, or a conjunct of the goal holds. */
  boolean satisfies(Situation situation, Term condition) {
    if (condition.is("true", 1) && !hasVariable(condition)) {
      return situation.has(condition.arg(0));
    }
    return conjuncts
        .computeIfAbsent(condition, c -> new Memo<>(goalFacts, f -> environment.satisfies(f, c)))
        .answer(situation);
  }

  private static boolean hasVariable(Term term) {
    return term.is("var", 1) || term.args().stream().anyMatch(Judge::hasVariable);
  }

  private static Mask consulted(String judgement, Survey survey, Fluents fluents) {
    List<Term> patterns = survey.values("consults", term(judgement));
    return fluents.mask(fact -> patterns.stream().anyMatch(pattern -> fits(pattern, fact)));
  }

  private static boolean fits(Term pattern, Term term) {
    return pattern.is("var", 1)
        || (pattern.name().equals(term.name())
            && pattern.arity() == term.arity()
            && IntStream.range(0, term.arity()).allMatch(i -> fits(pattern.arg(i), term.arg(i))));
  }
}
