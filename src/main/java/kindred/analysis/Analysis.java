package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * What static analysis (Hinrichs and Forbus 2011, Figure 9) makes of a game. The work is done by
 * the theories in {@code prolog/analysis}; this class writes the rules out as facts for them.
 *
 * @param facts the game's plain facts
 * @param start the facts of its initial state
 * @param findings the qualitative facts that were found
 */
public record Analysis(List<Term> facts, List<Term> start, List<Term> findings) {
  /** The theories that the solver must hold. */
  public static final List<String> THEORIES =
      Stream.of("rules", "predicates", "space", "influence", "goals", "findings")
          .map(name -> "prolog/analysis/" + name + ".pl")
          .toList();

  /** Analyses a disguised game, in a solver that is used for nothing else afterwards. */
  public static Analysis of(Disguise disguise, Prolog prolog) {
    Game game = disguise.game();
    Reasoner reasoner = game.reasoner();
    List<Term> sentences = game.sentences().stream().map(Sentence::term).distinct().toList();
    List<Term> facts = sentences.stream().filter(Analysis::isFact).map(Analysis::head).toList();
    List<Term> start = reasoner.initialState().facts().stream().sorted().toList();
    game.roles().forEach(role -> prolog.add(term("role", role)));
    facts.forEach(fact -> prolog.add(term("fact", fact)));
    start.forEach(fact -> prolog.add(term("initially", fact)));
    for (int i = 0; i < sentences.size(); i++) {
      if (!isFact(sentences.get(i)) || head(sentences.get(i)).is("next", 1)) {
        describeRule(Int.of(i), Disguise.grounded(sentences.get(i))).forEach(prolog::add);
      }
    }
    List<Term> findings = new ArrayList<>();
    for (Term wanted : prolog.answers(term("finding", new Var("Goal")))) {
      prolog.answers(wanted.arg(0)).stream().filter(Term::isGround).sorted().forEach(findings::add);
    }
    findings.addAll(new Headings(reasoner, game.roles().get(0), prolog, start).find());
    return new Analysis(facts, start, findings.stream().distinct().toList());
  }

  /** Tells whether the game has an avatar that moves on a grid. */
  public boolean hasGrid() {
    return findings.stream().anyMatch(finding -> finding.is("avatar", 1));
  }

  private static boolean isFact(Term sentence) {
    return sentence.isGround() && (!sentence.name().equals("<=") || sentence.arity() == 1);
  }

  private static Term head(Term sentence) {
    return sentence.name().equals("<=") ? sentence.arg(0) : sentence;
  }

  private static List<Term> describeRule(Term id, Term rule) {
    List<Term> body = rule.name().equals("<=") ? rule.args().subList(1, rule.arity()) : List.of();
    List<Term> facts = new ArrayList<>();
    facts.add(term("rule", id, head(rule)));
    facts.add(term("body", id, Terms.list(body)));
    body.forEach(literal -> addPremises(id, "pos", literal, facts));
    return facts;
  }

  private static void addPremises(Term id, String sign, Term literal, List<Term> facts) {
    switch (literal.name()) {
      case "not" -> addPremises(id, "neg", literal.arg(0), facts);
      case "or" ->
          literal.args().forEach(l -> addPremises(id, sign.equals("neg") ? sign : "alt", l, facts));
      case "and" -> literal.args().forEach(l -> addPremises(id, sign, l, facts));
      default -> facts.add(term("premise", id, term(sign), literal));
    }
  }
}
