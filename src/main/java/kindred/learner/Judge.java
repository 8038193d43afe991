package kindred.learner;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.learner.Fluents.Mask;
import kindred.term.Term;

/** Asks the environment about situations, once for all that agree in the facts that matter. */
final class Judge {
  private static final int MAX_REMEMBERED = 200_000;

  private final Environment environment;
  private final Fluents fluents;
  private final Mask goalFacts;
  private final Memo<List<Term>> legal;
  private final Memo<Boolean> terminal;
  private final Memo<Integer> score;
  private final Map<Term, Memo<Boolean>> conjuncts = new HashMap<>();

  /** The answers to one question. Those seen in play are never forgotten. */
  private record Memo<T>(
      Mask relevant, Function<List<Term>, T> question, Map<Long, T> answers, Set<Long> seen) {
    Memo(Mask relevant, Function<List<Term>, T> question) {
      this(relevant, question, new HashMap<>(), new HashSet<>());
    }

    T answer(Situation situation) {
      long key = situation.key(relevant);
      T answer = answers.get(key);
      if (answer == null) {
        if (answers.size() > MAX_REMEMBERED + seen.size()) {
          answers.keySet().retainAll(seen);
        }
        answer = question.apply(situation.facts(relevant));
        answers.put(key, answer);
      }
      return answer;
    }

    void witness(Situation situation, T answer) {
      answers.put(situation.key(relevant), answer);
      seen.add(situation.key(relevant));
    }
  }

  Judge(Environment environment, Survey survey, Fluents fluents) {
    this.environment = environment;
    this.fluents = fluents;
    goalFacts = consulted("goal", survey, fluents);
    legal =
        new Memo<>(
            consulted("legal", survey, fluents), facts -> sorted(environment.legalMoves(facts)));
    terminal = new Memo<>(consulted("terminal", survey, fluents), environment::isTerminal);
    score = new Memo<>(goalFacts, environment::score);
  }

  /** Returns the situation that a trial has reached, and keeps the rules' word on it. */
  Situation witness(Environment.Percept percept) {
    Situation situation = fluents.situation(percept.facts());
    legal.witness(situation, sorted(percept.legalMoves()));
    terminal.witness(situation, percept.isTerminal());
    score.witness(situation, percept.score());
    return situation;
  }

  private static List<Term> sorted(List<Term> moves) {
    return moves.stream().sorted().toList();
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

  /**
   * Returns the test of a state fact, written {@code (true fact)}, or of a conjunct of the goal.
   */
  Predicate<Situation> test(Term condition) {
    if (condition.is("true", 1) && !hasVariable(condition)) {
      int id = fluents.id(condition.arg(0));
      return situation -> situation.has(id);
    }
    return conjuncts.computeIfAbsent(
            condition, c -> new Memo<>(goalFacts, f -> environment.satisfies(f, c)))
        ::answer;
  }

  private static boolean hasVariable(Term term) {
    return term.is("var", 1) || term.args().stream().anyMatch(Judge::hasVariable);
  }

  private static Mask consulted(String judgement, Survey survey, Fluents fluents) {
    List<Term> patterns = survey.values("consults", term(judgement));
    List<Term> ignored = survey.values("ignores", term(judgement));
    Predicate<Term> isIgnored =
        fact ->
            survey.classifies("spatialLocationPred", fact)
                && fact.arity() == 3
                && ignored.contains(fact.arg(0));
    Predicate<Term> isAvatar =
        fact ->
            judgement.equals("legal")
                && survey.hasCellMoves()
                && fluents.avatar().places.has(fluents.id(fact));
    return fluents.mask(
        isAvatar.or(
            isIgnored
                .negate()
                .and(fact -> patterns.stream().anyMatch(pattern -> fits(pattern, fact)))));
  }

  private static boolean fits(Term pattern, Term term) {
    return pattern.is("var", 1)
        || (pattern.name().equals(term.name())
            && pattern.arity() == term.arity()
            && IntStream.range(0, term.arity()).allMatch(i -> fits(pattern.arg(i), term.arg(i))));
  }
}
