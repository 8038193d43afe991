package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Takes GDL sentences apart, and writes them out as the facts of {@code prolog/analysis/rules.pl}.
 */
public final class Rules {
  private static final Set<String> CONNECTIVES = Set.of("not", "or", "and");

  private Rules() {}

  /** Returns what a sentence concludes. */
  public static Term head(Term sentence) {
    return sentence.name().equals("<=") ? sentence.arg(0) : sentence;
  }

  /** Returns its literals, of which a fact has none. */
  public static List<Term> body(Term sentence) {
    return sentence.name().equals("<=") ? sentence.args().subList(1, sentence.arity()) : List.of();
  }

  /** Returns the sentence with a head and a body. */
  public static Term rule(Term head, List<Term> body) {
    return body.isEmpty()
        ? head
        : term("<=", Stream.concat(Stream.of(head), body.stream()).toList());
  }

  /** Tells whether a literal is made of others. */
  public static boolean isConnective(Term literal) {
    return CONNECTIVES.contains(literal.name());
  }

  /** Tells whether a name is that of a calculation or a comparison. */
  public static boolean isArithmetic(String name) {
    return name.matches("[-+*/<>]=?");
  }

  /** Returns the atoms of a literal. */
  public static Stream<Term> atoms(Term literal) {
    return isConnective(literal)
        ? literal.args().stream().flatMap(Rules::atoms)
        : Stream.of(literal);
  }

  /** Returns the sentences that are plain facts. */
  public static List<Term> facts(List<Term> sentences) {
    return sentences.stream().filter(Rules::isFact).map(Rules::head).toList();
  }

  /** Rewrites each atom of a literal, leaving its connectives as they are. */
  public static Term mapAtoms(Term literal, UnaryOperator<Term> rewrite) {
    return isConnective(literal)
        ? term(literal.name(), literal.args().stream().map(l -> mapAtoms(l, rewrite)).toList())
        : rewrite.apply(literal);
  }

  /** Tells a solver a game's roles, facts, initial state and rules. */
  static void describe(List<Term> sentences, List<Term> start, Prolog prolog) {
    for (Term fact : facts(sentences)) {
      prolog.add(term("fact", fact));
      if (fact.is("role", 1)) {
        prolog.add(fact);
      }
    }
    start.forEach(fact -> prolog.add(term("initially", fact)));
    for (int i = 0; i < sentences.size(); i++) {
      Term sentence = sentences.get(i);
      if (!isFact(sentence) || head(sentence).is("next", 1)) {
        describeRule(Int.of(i), AnonymousGame.grounded(sentence), prolog);
      }
    }
  }

  /** Returns the answers to the most general question on a predicate, in the theories' order. */
  static List<Term> ask(Prolog prolog, String predicate, int arity) {
    List<Var> anything = IntStream.range(0, arity).mapToObj(i -> new Var("A" + i)).toList();
    return prolog.answers(term(predicate, anything)).stream().distinct().toList();
  }

  private static boolean isFact(Term sentence) {
    return sentence.isGround() && body(sentence).isEmpty();
  }

  private static void describeRule(Term id, Term rule, Prolog prolog) {
    prolog.add(term("rule", id, head(rule)));
    prolog.add(term("body", id, Terms.list(body(rule))));
    body(rule).forEach(literal -> addPremises(id, "pos", literal, prolog));
  }

  private static void addPremises(Term id, String sign, Term literal, Prolog prolog) {
    String inner =
        switch (literal.name()) {
          case "not" -> "neg";
          case "or" -> sign.equals("neg") ? sign : "alt";
          default -> sign;
        };
    if (isConnective(literal)) {
      literal.args().forEach(part -> addPremises(id, inner, part, prolog));
    } else {
      prolog.add(term("premise", id, term(sign), literal));
    }
  }
}
