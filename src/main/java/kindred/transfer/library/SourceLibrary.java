package kindred.transfer.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kindred.analogy.Case;
import kindred.analogy.CaseLibrary;
import kindred.analogy.Mapping;
import kindred.analogy.Normalisation;
import kindred.analogy.Reminding;
import kindred.analogy.Retrieval;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.Phrasing;
import kindred.transfer.PreparedWorld;
import kindred.transfer.mapping.Matcher;
import kindred.transfer.mapping.outline.OutlineLikeness;

/** A folder of saved games, from which MAC/FAC picks the sources for a target. */
public final class SourceLibrary {
  /** A saved game as a library sees it. Its own symbols end in {@link #MARK} and a number. */
  record Entry(
      Text text, boolean mastered, List<Term> gist, List<Term> outline, Strategy strategy) {}

  /**
   * A saved game that a target is reminded of.
   *
   * @param similarity the score of the mapping between the two, in percent
   * @param reasons the facts of the saved game and of the target that correspond
   */
  public record Choice(Text saved, int similarity, List<String> reasons) {}

  static final String MARK = "@";

  private static final int MOST_SOURCES = 3;
  private static final int REASONS_SHOWN = 3;
  private static final Retrieval WIDE = new Retrieval(25, 0.9);
  private static final Retrieval WIDER = new Retrieval(25, 0.5);

  private final List<Entry> entries;

  private SourceLibrary(List<Entry> entries) {
    this.entries = entries;
  }

  /** Reads the saved games in a folder, and warns of each that is damaged. */
  public static SourceLibrary read(Path folder, Consumer<String> warn) {
    List<Entry> entries = new ArrayList<>();
    for (Path file : Folders.files(folder, 1)) {
      if (file.toString().matches("(?is).*\\.(html|png|pdf|zip)")) {
        continue;
      }
      try {
        Text text = Text.read(file);
        if (LearnedGameFile.isOne(text)) {
          entries.add(LearnedGameFile.skim(text, MARK + entries.size()));
        }
      } catch (InputException unreadable) {
        warn.accept("passed over " + unreadable.getMessage());
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(
          Position.of(folder), "holds no saved game; save one there with learn --save");
    }
    return new SourceLibrary(entries);
  }

  /** Returns the games that have a strategy to offer. The others have only their models. */
  List<Entry> mastered() {
    return entries.stream().filter(Entry::mastered).toList();
  }

  /** Picks the sources for a target: among boards by their gists, and failing that by outlines. */
  public List<Choice> retrieve(PreparedWorld target, Prolog judge) {
    List<Term> probe = target.firstOutline();
    List<Choice> boards = target.hasBoard() ? byGist(target, probe, judge) : List.of();
    return boards.isEmpty() ? byOutline(target, probe, judge).stream().toList() : boards;
  }

  /**
   * Picks the game whose outline is nearest, if that is near enough. Of equals, it is a mastered
   * one.
   */
  private Optional<Choice> byOutline(PreparedWorld target, List<Term> probe, Prolog judge) {
    Set<String> called =
        new CaseLibrary(
                Matcher.quick(),
                entries.stream()
                    .map(entry -> OutlineLikeness.content(entry.text().name(), entry.outline()))
                    .toList())
            .called(OutlineLikeness.content(target.name(), probe), WIDER).stream()
                .map(Case::name)
                .collect(Collectors.toSet());
    return entries.stream()
        .filter(entry -> called.contains(entry.text().name()))
        .sorted(Comparator.comparing(entry -> !entry.mastered()))
        .map(
            entry -> {
              OutlineLikeness likeness = OutlineLikeness.of(entry.outline(), probe, judge);
              return new Choice(
                  entry.text(),
                  likeness.percent(),
                  likeness.moves().entrySet().stream()
                      .map(pair -> show(pair.getKey()) + " is like " + target.show(pair.getValue()))
                      .sorted()
                      .limit(REASONS_SHOWN)
                      .toList());
            })
        .max(Comparator.comparingInt(Choice::similarity))
        .filter(choice -> judge.holds(Terms.term("closeOutline", Int.of(choice.similarity()))));
  }

  /**
   * Picks the closest game, then the closest to whatever means it leaves unexplained, and so on.
   * Outlines decide between equals.
   */
  private List<Choice> byGist(PreparedWorld target, List<Term> probe, Prolog judge) {
    CaseLibrary library =
        new CaseLibrary(
            Matcher.over(List.of(), false),
            mastered().stream().map(entry -> Case.of(entry.text().name(), entry.gist())).toList());
    Set<String> symbols = target.symbols();
    entries.forEach(entry -> symbols.addAll(ownSymbols(entry.gist())));
    List<Choice> chosen = new ArrayList<>();
    List<Term> open = new ArrayList<>(target.gist());
    while (chosen.size() < MOST_SOURCES
        && (chosen.isEmpty() || open.stream().anyMatch(SourceLibrary::isMeans))) {
      Optional<Reminding> best =
          library.retrieve(Case.of(target.name(), open), WIDE, Matcher.filters(symbols)).stream()
              .filter(reminding -> judge.holds(closeEnough(reminding, chosen.size())))
              .max(
                  Comparator.comparingDouble(SourceLibrary::similarity)
                      .thenComparingInt(
                          reminding ->
                              OutlineLikeness.of(entry(reminding).outline(), probe, judge)
                                  .percent()));
      if (best.isEmpty()) {
        break;
      }
      chosen.add(choice(best.get(), target));
      open.removeAll(explained(mapping(best.get())));
    }
    return chosen;
  }

  static Set<String> ownSymbols(List<Term> facts) {
    return facts.stream()
        .flatMap(fact -> Terms.subterms(fact).stream())
        .map(Term::name)
        .filter(name -> name.matches(".*" + MARK + "[0-9]+"))
        .collect(Collectors.toSet());
  }

  static String show(Term term) {
    return Phrasing.of(Terms.mapSymbols(term, name -> name.replaceFirst(MARK + "[0-9]+$", "")));
  }

  /** Returns the question for {@code prolog/transfer/retrieval.pl}. */
  private static Term closeEnough(Reminding reminding, int chosen) {
    long all = reminding.stored().facts().stream().filter(SourceLibrary::isMeans).count();
    Term means = Terms.term("/", Int.of(explained(mapping(reminding)).size()), Int.of(all));
    return Terms.term(
        "closeEnough", means, Int.of((long) (100 * similarity(reminding))), Int.of(chosen));
  }

  private static List<Term> explained(Mapping mapping) {
    return mapping.expressions().stream()
        .map(pair -> pair.target())
        .filter(SourceLibrary::isMeans)
        .toList();
  }

  private static boolean isMeans(Term fact) {
    return fact.is("partInGame", 1);
  }

  private Choice choice(Reminding reminding, PreparedWorld target) {
    List<String> reasons =
        mapping(reminding).expressions().stream()
            .filter(pair -> isMeans(pair.base()))
            .map(pair -> show(pair.base().arg(0)) + " is like " + target.show(pair.target().arg(0)))
            .sorted()
            .limit(REASONS_SHOWN)
            .toList();
    return new Choice(
        entry(reminding).text(), (int) Math.round(100 * similarity(reminding)), reasons);
  }

  private Entry entry(Reminding reminding) {
    return entries.stream()
        .filter(entry -> entry.text().name().equals(reminding.stored().name()))
        .findFirst()
        .orElseThrow();
  }

  private static double similarity(Reminding reminding) {
    return mapping(reminding).normalisedScore(Normalisation.MEAN);
  }

  private static Mapping mapping(Reminding reminding) {
    return reminding.match().best().orElseThrow();
  }
}
