package kindred.transfer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analysis.Analysis;
import kindred.io.InputException;
import kindred.learner.Learner;
import kindred.learner.strategy.Strategy;
import kindred.planning.htn.Planner;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.world.Anonymiser;

/** The built-in theories of analysis, learning and transfer, and a user's additions. Immutable. */
public final class Theories {
  /** What stands inside these is a fact or a move of the world. */
  private static final Set<String> WRAPPERS =
      Set.of("holds", "after", "fact", "does", "true", "doAction", "prepareFor");

  private static final List<String> TRANSFER =
      Stream.of("retrieval", "case", "skolems", "soundness", "composition", "repair", "outlines")
          .map("prolog/transfer/%s.pl"::formatted)
          .toList();

  /**
   * The theories for one world. The learner has a rulebase apart, so that nothing which reads a
   * game's rules is within its reach.
   *
   * @param reasoning for analysis and transfer
   * @param defined the predicates that the learner's theories define
   * @param hinted whether a user's theory names any of the world's symbols
   */
  public record Tailored(
      Rulebase reasoning, Rulebase learning, Set<Indicator> defined, boolean hinted) {}

  private final List<Theory> reasoning;
  private final List<Theory> learning;
  private final List<Theory> user;
  private final Set<String> vocabulary = new HashSet<>();
  private final Tailored general;

  Theories(Setup setup) {
    user = List.copyOf(setup.theories());
    user.forEach(theory -> theory.sentences().forEach(Theories::requireWellFormed));
    List<String> optional =
        Stream.of(Technique.values()).filter(setup::uses).flatMap(Technique::theories).toList();
    reasoning = bundled(Stream.of(Analysis.THEORIES, TRANSFER));
    learning = bundled(Stream.of(List.of(Planner.THEORY), optional, Learner.THEORIES));
    builtIn().forEach(theory -> vocabulary.addAll(theory.symbols()));
    general = combinedWith(user, false);
  }

  private static void requireWellFormed(Sentence sentence) {
    Optional<String> fault = Strategy.fault(sentence.term());
    if (fault.isPresent()) {
      throw new InputException(sentence.position(), fault.get());
    }
  }

  private static List<Theory> bundled(Stream<List<String>> names) {
    return names.flatMap(List::stream).map(Theory::bundled).toList();
  }

  private Stream<Theory> builtIn() {
    return Stream.concat(reasoning.stream(), learning.stream());
  }

  private Tailored combinedWith(List<Theory> own, boolean hinted) {
    Set<Indicator> defined =
        Stream.concat(learning.stream(), own.stream())
            .flatMap(theory -> theory.sentences().stream())
            .map(Sentence::term)
            .filter(clause -> !clause.is(":-", 1))
            .map(clause -> Indicator.of(clause.is(":-", 2) ? clause.arg(0) : clause))
            .collect(Collectors.toUnmodifiableSet());
    return new Tailored(
        Rulebase.of(reasoning, own, List.of()),
        Rulebase.of(learning, own, List.of()),
        defined,
        hinted);
  }

  Map<String, String> hashes() {
    Map<String, String> hashes = new TreeMap<>();
    builtIn().forEach(theory -> hashes.put(theory.name(), theory.text().sha256()));
    return hashes;
  }

  /** Returns the theories with the symbols of some worlds, where a user wrote them, made opaque. */
  Tailored about(Anonymiser... worlds) {
    List<Term> hints = new ArrayList<>();
    List<Theory> concealed =
        user.stream()
            .map(t -> t.mapData(data -> conceal(data, false, List.of(worlds), hints)))
            .toList();
    return hints.isEmpty() ? general : combinedWith(concealed, true);
  }

  /**
   * A word of the built-in theories keeps their meaning, unless it is written {@code symbol(W)} or
   * stands inside a fact or a move.
   */
  private Term conceal(Term data, boolean isWorlds, List<Anonymiser> worlds, List<Term> hints) {
    boolean quoted = data.is("symbol", 1);
    Term term = quoted ? data.arg(0) : data;
    if (!(term instanceof Atom || term instanceof Struct)) {
      return data;
    }
    String name =
        quoted || isWorlds || !vocabulary.contains(term.name())
            ? conceal(term.name(), worlds)
            : term.name();
    if (!name.equals(term.name())) {
      hints.add(term);
    }
    boolean holdsWorlds =
        (isWorlds && !name.equals(term.name())) || (term.arity() == 1 && WRAPPERS.contains(name));
    List<Term> args =
        term.args().stream().map(arg -> conceal(arg, holdsWorlds, worlds, hints)).toList();
    return term instanceof Struct ? new Struct(name, args) : new Atom(name);
  }

  private static String conceal(String word, List<Anonymiser> worlds) {
    String folded = word.toLowerCase(Locale.ROOT);
    return worlds.stream()
        .flatMap(world -> Stream.of(world.conceal(word), world.conceal(folded)))
        .filter(name -> !name.equals(folded) && !name.equals(word))
        .findFirst()
        .orElse(word);
  }
}
