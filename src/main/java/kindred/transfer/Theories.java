package kindred.transfer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import kindred.analysis.Analysis;
import kindred.analysis.Disguise;
import kindred.htn.Planner;
import kindred.learner.Learner;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;

/** The built-in theories of learning and transfer, and a user's additions to them. Immutable. */
final class Theories {
  private static final List<String> TRANSFER =
      List.of(
          "prolog/transfer/retrieval.pl",
          "prolog/transfer/case.pl",
          "prolog/transfer/skolems.pl",
          "prolog/transfer/soundness.pl",
          "prolog/transfer/composition.pl");

  /** The theories for one game, and whether a user's names any of that game's symbols. */
  record Tailored(Rulebase rulebase, boolean hinted) {}

  private final List<Theory> builtIn;
  private final List<Theory> user;
  private final Set<String> vocabulary = new HashSet<>();
  private final Rulebase general;

  Theories(Setup setup) {
    user = List.copyOf(setup.theories());
    List<String> optional =
        Stream.of(Technique.values()).filter(setup::uses).flatMap(Technique::theories).toList();
    builtIn =
        Stream.of(Analysis.THEORIES, List.of(Planner.THEORY), Learner.THEORIES, TRANSFER, optional)
            .flatMap(List::stream)
            .map(Theory::bundled)
            .toList();
    builtIn.forEach(theory -> vocabulary.addAll(theory.symbols()));
    general = Rulebase.of(builtIn, user, List.of());
  }

  Map<String, String> hashes() {
    Map<String, String> hashes = new TreeMap<>();
    builtIn.forEach(theory -> hashes.put(theory.name(), theory.text().sha256()));
    return hashes;
  }

  /** Returns the theories with the symbols of some games, where a user wrote them, disguised. */
  Tailored about(Disguise... games) {
    List<Term> hints = new ArrayList<>();
    List<Theory> disguised =
        user.stream().map(t -> t.mapData(data -> conceal(data, List.of(games), hints))).toList();
    return hints.isEmpty()
        ? new Tailored(general, false)
        : new Tailored(Rulebase.of(builtIn, disguised, List.of()), true);
  }

  /**
   * A word of the built-in theories keeps their meaning, unless it is written {@code symbol(W)}.
   */
  private Term conceal(Term data, List<Disguise> games, List<Term> hints) {
    boolean quoted = data.is("symbol", 1);
    Term term = quoted ? data.arg(0) : data;
    if (!(term instanceof Atom || term instanceof Struct)) {
      return data;
    }
    String name =
        quoted || !vocabulary.contains(term.name()) ? conceal(term.name(), games) : term.name();
    if (!name.equals(term.name())) {
      hints.add(term);
    }
    List<Term> args = term.args().stream().map(arg -> conceal(arg, games, hints)).toList();
    return term instanceof Struct ? new Struct(name, args) : new Atom(name);
  }

  private static String conceal(String word, List<Disguise> games) {
    String folded = word.toLowerCase(Locale.ROOT);
    return games.stream()
        .map(game -> game.conceal(folded))
        .filter(name -> !name.equals(folded))
        .findFirst()
        .orElse(word);
  }
}
