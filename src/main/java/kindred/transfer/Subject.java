package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kindred.analysis.Analysis;
import kindred.analysis.Disguise;
import kindred.analysis.Lens;
import kindred.gdl.Game;
import kindred.prolog.Prolog;
import kindred.term.Term;

/** A game made ready for learning: disguised, analysed, and given its theories. */
record Subject(
    Game game, Disguise disguise, Theories.Tailored theories, Lens lens, Analysis analysis) {
  static final String SOURCE = "s_";
  static final String TARGET = "t_";

  /** Prepares a game, and reports each solver that its analysis uses. */
  static Subject of(Game game, String side, long seed, Theories theories, Consumer<Prolog> audit) {
    Disguise disguise = new Disguise(game, side, seed);
    Theories.Tailored tailored = theories.about(disguise);
    Supplier<Prolog> solvers =
        () -> {
          Prolog prolog = tailored.rulebase().open();
          audit.accept(prolog);
          return prolog;
        };
    Lens lens = new Lens(disguise, solvers);
    return new Subject(game, disguise, tailored, lens, Analysis.of(lens, solvers.get()));
  }

  Playground playground() {
    return new Playground(
        lens, findings("goalConjunct").stream().map(fact -> fact.arg(0)).toList());
  }

  List<Term> findings(String predicate) {
    return analysis.findings().stream().filter(fact -> fact.name().equals(predicate)).toList();
  }

  /** Gives a solver the findings and the game's own facts, for the theories of transfer. */
  Prolog described(Prolog prolog) {
    analysis.findings().forEach(finding -> prolog.add(term("known", finding)));
    analysis.facts().forEach(fact -> prolog.add(term("fact", fact)));
    analysis.start().forEach(fact -> prolog.add(term("initially", fact)));
    return prolog;
  }

  /** Returns the facts by which the game is retrieved; see {@code prolog/transfer/case.pl}. */
  List<Term> gist() {
    return Matcher.elaborate(game.name(), described(theories.rulebase().open()), "gistFact")
        .facts();
  }

  /** Returns the opaque names of the game's symbols, in order. */
  Set<String> symbols() {
    return new TreeSet<>(disguise.opaqueSymbols());
  }

  Term reveal(Term term) {
    return disguise.reveal(term);
  }

  String show(Term term) {
    return Phrasing.of(reveal(term));
  }
}
