package kindred.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.gdl.Game;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * A game under opaque names, so that spelling can never help a match. The names, and the order of
 * the sentences, follow from the game's structure, a prefix and a seed: renaming a game's symbols
 * or shuffling its sentences leaves its disguise as it was.
 */
public final class Disguise {
  private final Map<String, String> opaque = new HashMap<>();
  private final Map<String, String> real = new HashMap<>();
  private final String prefix;
  private final Game game;

  /** Disguises a game. Two games that are to be compared need different prefixes. */
  public Disguise(Game original, String prefix, long seed) {
    this.prefix = prefix;
    List<Term> sentences = original.sentences().stream().map(s -> numbered(s.term())).toList();
    List<String> symbols =
        new Fingerprints(sentences, original.reservedSymbols())
            .symbolsInOrder(seed * 31 + prefix.hashCode());
    for (String symbol : symbols) {
      String name = prefix + (10_001 + opaque.size());
      opaque.put(symbol, name);
      real.put(name, symbol);
    }
    game =
        Game.of(
            original.name(),
            original.sentences().stream()
                .map(s -> new Sentence(conceal(numbered(s.term())), s.position()))
                .sorted(Comparator.comparing(Sentence::term))
                .toList());
  }

  /** Returns the game under its opaque names. */
  public Game game() {
    return game;
  }

  /** Returns an opaque name for something that the game has no symbol for. */
  String coin(String description) {
    real.put(prefix + description, description);
    opaque.putIfAbsent(description, prefix + description);
    return prefix + description;
  }

  /** Returns the game's own symbols, as it spells them. */
  public Set<String> realSymbols() {
    return Set.copyOf(opaque.keySet());
  }

  /** Returns the opaque names of the game's own symbols. */
  public Set<String> opaqueSymbols() {
    return Set.copyOf(real.keySet());
  }

  /** Returns the opaque name of one of the game's symbols, and any other name as it is. */
  public String conceal(String symbol) {
    return opaque.getOrDefault(symbol, symbol);
  }

  /** Gives the game's symbols in a term their opaque names. */
  public Term conceal(Term term) {
    return Terms.mapSymbols(term, this::conceal);
  }

  /** Returns the real name behind an opaque one, and any other name as it is. */
  public String reveal(String symbol) {
    return real.getOrDefault(symbol, symbol);
  }

  /** Gives a term its real names, and its variables. */
  public Term reveal(Term term) {
    return Terms.mapSymbols(withVariables(term), this::reveal);
  }

  /** Writes each variable of a rule as the ground term {@code var(N)}, for the theories. */
  public static Term grounded(Term term) {
    return Terms.mapLeaves(
        term,
        leaf ->
            leaf instanceof Var && leaf.name().matches("v[0-9]{1,9}")
                ? Struct.of("var", Int.of(Integer.parseInt(leaf.name().substring(1))))
                : leaf);
  }

  /** Undoes {@link #grounded}. */
  public static Term withVariables(Term term) {
    if (term.is("var", 1) && term.arg(0) instanceof Int number) {
      return new Var("v" + number);
    }
    return term instanceof Struct
        ? new Struct(term.name(), term.args().stream().map(Disguise::withVariables).toList())
        : term;
  }

  /** Names a sentence's variables after their order of appearance. */
  private static Term numbered(Term sentence) {
    List<Var> variables = new ArrayList<>(Terms.variables(sentence));
    return Terms.mapLeaves(
        sentence,
        leaf -> leaf instanceof Var ? new Var("v" + (variables.indexOf(leaf) + 1)) : leaf);
  }
}
