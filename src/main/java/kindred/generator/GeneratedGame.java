package kindred.generator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kindred.gdl.Game;
import kindred.gdl.MatchLog;
import kindred.io.InputException;
import kindred.term.Atom;
import kindred.term.SExpressions;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * A game with the proof that it can be won.
 *
 * @param names the game's name for each symbol of the pieces of rules, where it has another
 */
record GeneratedGame(
    Design design,
    Board board,
    List<Term> sentences,
    List<Term> solution,
    Map<String, String> names) {
  private static final int MAX_ATTEMPTS = 2_000;

  /** Draws maps until one can be won by the design's ideas, and not by walking past any. */
  static GeneratedGame of(Design design, Random random) {
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Board board = Architect.draw(design, random);
      Optional<List<Term>> solution = isConnected(board) ? solve(design, board) : Optional.empty();
      if (solution.isPresent()) {
        int deadline =
            design.isHard() ? solution.get().size() * 3 / 2 + 5 : solution.get().size() * 2 + 20;
        return new GeneratedGame(
            design, board, Rulebook.write(design, board, deadline), solution.get(), Map.of());
      }
    }
    throw new InputException(
        "found no map that can be won; allow a larger --size or fewer --entities");
  }

  private static boolean isConnected(Board board) {
    Board.Square hero = Objects.requireNonNull(board.things().get("hero"));
    return board.distancesTo(hero, Set.of()).keySet().containsAll(board.things().values());
  }

  private static Optional<List<Term>> solve(Design design, Board board) {
    Walkthrough walkthrough = new Walkthrough(design, board);
    Predicate<Idea> isNeeded =
        idea ->
            !idea.isFight()
                || walkthrough
                    .winBy(design.ideas().stream().filter(other -> other != idea).toList())
                    .isEmpty();
    return walkthrough
        .winBy(design.ideas())
        .filter(moves -> design.ideas().stream().allMatch(isNeeded));
  }

  /** Returns the same game with a made-up word for each of its symbols. */
  GeneratedGame renamed(Random random) {
    Map<String, String> words = new HashMap<>();
    for (String symbol : symbols()) {
      String word;
      do {
        word = syllable(random) + syllable(random) + syllable(random);
      } while (words.containsValue(word));
      words.put(symbol, word);
    }
    return new GeneratedGame(design, board, sentences, solution, words);
  }

  private static String syllable(Random random) {
    return "" + "bdfgklmnprstvz".charAt(random.nextInt(14)) + "aeiou".charAt(random.nextInt(5));
  }

  /** Returns the symbols, before any renaming. */
  Set<String> symbols() {
    return sentences.stream()
        .flatMap(sentence -> Terms.subterms(sentence).stream())
        .filter(part -> part instanceof Atom || part instanceof Struct)
        .map(Term::name)
        .filter(name -> !Game.KEYWORDS.contains(name))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  String name(String symbol) {
    return names.getOrDefault(symbol, symbol);
  }

  /** Returns the name of its strategy, such as {@code bridge+breach}. */
  String strategy() {
    return design.ideas().stream().map(Convention::word).collect(Collectors.joining("+"));
  }

  String text() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "; A generated %s game, won by %s in %d moves."
            .formatted(Convention.word(design.family()), strategy(), solution.size()));
    lines.add("; Convention: " + design.convention());
    board.picture().forEach(row -> lines.add(";   " + row));
    sentences.forEach(sentence -> lines.add(SExpressions.gdl(spelled(sentence))));
    return String.join("\n", lines) + "\n";
  }

  String moves() {
    return MatchLog.write(
        List.of(Terms.term(name("hero"))),
        solution.stream().map(move -> List.of(spelled(move))).toList());
  }

  private Term spelled(Term term) {
    return Terms.mapSymbols(term, this::name);
  }
}
