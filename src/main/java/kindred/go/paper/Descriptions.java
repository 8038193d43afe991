package kindred.go.paper;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.analogy.Vocabulary;
import kindred.go.board.Colour;
import kindred.term.Int;
import kindred.term.SExpressions;
import kindred.term.Term;

/** Writes Go cases as the facts of the paper's Figure 1, for people and for the general SME. */
public final class Descriptions {
  /** The predicates. A relative position matches only as part of a fact. */
  public static final Vocabulary VOCABULARY =
      Vocabulary.of(
          Stream.of(
                  "(function rel)",
                  "(function rel-1)",
                  "(function rel-2)",
                  "(symmetric rel-2)",
                  "(ubiquitous rel)",
                  "(ubiquitous rel-1)",
                  "(ubiquitous rel-2)")
              .map(SExpressions::parse)
              .toList());

  /** Distances and functions match only themselves, while directions and colours may change. */
  public static final List<Filter> FILTERS =
      List.of(new Filter.Rigid(Int.class::isInstance), new Filter.IdenticalFunctions());

  private static final Term X = term("X");
  private static final Term O = term("O");
  private static final Term Q = term("Q");

  private Descriptions() {}

  /** Returns the facts of a case in which a player is to move. */
  public static Case of(String name, GoCase described, Colour player) {
    Term own = term(player.word());
    Term enemy = term(player.opposite().word());
    List<Term> facts = new ArrayList<>();
    facts.addAll(List.of(term("opponents-last-move", X), term("is-colour", enemy, X)));
    facts.addAll(List.of(term("my-last-move", O), term("is-colour", own, O)));
    for (Term move : List.of(X, O)) {
      for (int bit : GoCase.bits(move.equals(X) ? described.aroundX() : described.aroundO())) {
        facts.add(
            term("is-colour", GoCase.isOwn(bit) ? own : enemy, rel(move, GoCase.offsetOf(bit))));
      }
    }
    if (described.suggests()) {
      facts.addAll(List.of(term("make-move", Q), term("is-colour", own, Q)));
    }
    position(O, X, described.oFromX()).ifPresent(facts::add);
    position(Q, X, described.qFromX()).ifPresent(facts::add);
    position(Q, O, described.qFromO()).ifPresent(facts::add);
    return Case.of(name, facts);
  }

  private static Optional<Term> position(Term move, Term from, int offset) {
    return offset == GoCase.UNKNOWN
        ? Optional.empty()
        : Optional.of(term("equal-position", move, rel(from, offset)));
  }

  private static Term rel(Term from, int offset) {
    int dx = GoCase.dx(offset);
    int dy = GoCase.dy(offset);
    Term across = term("rel-1", term(dx < 0 ? "w" : "e"), Int.of(Math.abs(dx)));
    Term down = term("rel-1", term(dy < 0 ? "n" : "s"), Int.of(Math.abs(dy)));
    return term("rel", from, dx == 0 ? down : dy == 0 ? across : term("rel-2", down, across));
  }
}
