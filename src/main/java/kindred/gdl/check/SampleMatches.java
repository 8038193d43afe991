package kindred.gdl.check;

import static kindred.term.SExpressions.gdl;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.gdl.play.ReasonerPlayouts;
import kindred.gdl.play.ReasonerPlayouts.Ending;
import kindred.gdl.syntax.Finding;
import kindred.gdl.syntax.Keywords;
import kindred.term.Indicator;
import kindred.term.SExpressions;
import kindred.term.Term;
import kindred.term.Terms;

/** Plays random matches, and reports the first case of each kind of fault that they show. */
final class SampleMatches {
  private static final int LONGEST_EXCERPT = 400;

  private final Game game;
  private final Reasoner reasoner;
  private final List<Finding> errors;
  private final List<Finding> warnings;
  private final Set<String> reported = new HashSet<>();
  private final Set<Term> declared = new HashSet<>();

  SampleMatches(Game game, List<Finding> errors, List<Finding> warnings) {
    this.game = game;
    this.reasoner = game.reasoner();
    this.errors = errors;
    this.warnings = warnings;
  }

  void play(int matches, RandomGenerator random) {
    ReasonerPlayouts playouts = new ReasonerPlayouts(game.roles(), reasoner);
    for (int match = 0; match < matches; match++) {
      Set<GameState> visited = new HashSet<>();
      Ending end = playouts.playOne(reasoner.initialState(), random, s -> visit(s, visited));
      if (reasoner.isTerminal(end.state())) {
        game.roles().forEach(role -> checkGoal(role, end));
      } else if (end.stuck().isEmpty()) {
        report(errors, Keywords.TERMINAL, "the game does not end", after(end));
        return;
      }
      for (Term role : end.stuck()) {
        String fault = gdl(role) + " has no legal move in a state that is not terminal";
        report(errors, Keywords.LEGAL, fault, after(end));
      }
    }
  }

  private void visit(GameState state, Set<GameState> visited) {
    if (!visited.add(state)) {
      report(
          warnings,
          Keywords.TERMINAL,
          "a match can go on for ever",
          "it may return to " + excerpt(state));
    }
    if (game.defines(Keywords.BASE)) {
      state.facts().forEach(fact -> checkDeclared(state, Terms.term("base", fact)));
    }
    for (Term role : game.defines(Keywords.INPUT) ? game.roles() : List.<Term>of()) {
      for (Term move : reasoner.legalMoves(state, role)) {
        checkDeclared(state, Terms.term("input", role, move));
      }
    }
  }

  private void checkDeclared(GameState state, Term declaration) {
    if (declared.add(declaration) && !reasoner.holds(state, declaration)) {
      report(
          warnings,
          Indicator.of(declaration),
          "'" + declaration.name() + "' is incomplete, which misleads players that rely on it",
          "play needs " + gdl(declaration));
    }
  }

  private void checkGoal(Term role, Ending end) {
    List<Term> values = reasoner.goalValues(end.state(), role);
    String written = String.join(" and ", values.stream().map(SExpressions::gdl).toList());
    int score = reasoner.goal(end.state(), role).orElse(-1);
    if (values.isEmpty()) {
      report(
          errors, Keywords.GOAL, gdl(role) + " has no goal value in a terminal state", after(end));
    } else if (values.size() > 1) {
      report(
          errors,
          Keywords.GOAL,
          gdl(role) + " has several goal values in a terminal state",
          written + " " + after(end));
    } else if (score < 0 || score > 100) {
      report(
          errors,
          Keywords.GOAL,
          "a goal value is not a whole number from 0 to 100",
          written + " " + after(end));
    }
  }

  private void report(List<Finding> findings, Indicator rules, String fault, String example) {
    if (reported.add(fault)) {
      findings.add(new Finding(game.positionOf(rules), fault + ": " + example));
    }
  }

  private static String after(Ending end) {
    return "after %d random moves, in %s".formatted(end.moves(), excerpt(end.state()));
  }

  private static String excerpt(GameState state) {
    String facts = state.toString();
    return facts.isEmpty()
        ? "the empty state"
        : "the state "
            + (facts.length() > LONGEST_EXCERPT
                ? facts.substring(0, LONGEST_EXCERPT) + "..."
                : facts);
  }
}
