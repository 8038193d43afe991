package kindred.transfer.library;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.io.Version;
import kindred.learner.Belief;
import kindred.learner.Trial;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Grounding;
import kindred.term.Int;
import kindred.term.SExpressions;
import kindred.term.SavedForms;
import kindred.term.Sentence;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Problem;
import kindred.transfer.TransferPipeline;
import kindred.world.Anonymiser;
import kindred.world.Description;

/** A learned game as readable text; {@code docs/transfer.md} describes the format. */
public final class LearnedGameFile {
  private static final SavedForms FORMAT =
      new SavedForms("kindredLearnedGame", new Version("learned game", 2));
  private static final Set<String> ENTRIES =
      Set.of("name", "mastered", "learnersWords", "belief", "gist", "trial", "sentence", "symbols");

  /** Marks a game's symbol that is spelled like one of the learner's own words. */
  private static final String MARK = "game:";

  private final Text text;
  private final List<Sentence> forms;

  private LearnedGameFile(Text text) {
    this.text = text;
    forms = FORMAT.readToEnd(text);
    for (Sentence form : forms) {
      require(ENTRIES.contains(form.term().name()), form, "a learned game has no such entry");
    }
  }

  /** Tells whether a text is a saved game, rather than a game's rules. */
  public static boolean isOne(Text text) {
    return FORMAT.opens(text);
  }

  /** Returns the text that {@link TransferPipeline.Session#source} reads back. */
  public static String write(LearnedGame learned) {
    Set<String> clashes = clashes(learned);
    Anonymiser names = learned.world().names();
    Function<Term, Term> spell =
        fact ->
            Terms.mapSymbols(
                Grounding.withVariables(fact), symbol -> spell(symbol, names, clashes));
    List<String> lines = new ArrayList<>(List.of("; A game learned by Kindred."));
    lines.add(FORMAT.opening().toString());
    lines.add(term("name", new Str(learned.name())).toString());
    lines.add(term("mastered", term(learned.isMastered() ? "yes" : "no")).toString());
    lines.add(new Struct("learnersWords", clashes.stream().map(Atom::new).toList()).toString());
    lines.add("\n; What was learned, and when.");
    for (Belief belief : learned.opaqueBeliefs()) {
      lines.add(
          SExpressions.pretty(term("belief", spell.apply(belief.fact()), belief.provenance())));
    }
    lines.add("\n; The gist of the game, by which a library finds it.");
    learned.world().gist().forEach(fact -> lines.add(term("gist", spell.apply(fact)).toString()));
    lines.add("\n; The score and moves of each trial.");
    for (Trial trial : learned.trials()) {
      lines.add(
          term(
                  "trial",
                  Int.of(trial.score()),
                  Terms.list(trial.moves()),
                  term(trial.ending().name().toLowerCase(Locale.ROOT)))
              .toString());
    }
    if (learned.world().game().isPresent()) {
      lines.add("\n; The game, which is analysed afresh on loading.");
      learned
          .world()
          .game()
          .get()
          .sentences()
          .forEach(s -> lines.add(term("sentence", s.term()).toString()));
    } else {
      lines.add("\n; The symbols of the world, which was a black box.");
      lines.add(
          new Struct("symbols", names.realSymbols().stream().map(Atom::new).toList()).toString());
    }
    lines.add(SavedForms.END + "\n");
    return String.join("\n", lines);
  }

  private static Set<String> clashes(LearnedGame learned) {
    Set<String> words = new TreeSet<>();
    Stream.concat(
            learned.opaqueBeliefs().stream().map(Belief::fact), learned.world().gist().stream())
        .flatMap(fact -> Terms.subterms(fact).stream())
        .forEach(part -> words.add(part.name()));
    words.retainAll(learned.world().names().realSymbols());
    return words;
  }

  private static String spell(String symbol, Anonymiser names, Set<String> clashes) {
    String real = names.reveal(symbol);
    boolean needsMark = clashes.contains(real) || real.startsWith(MARK);
    return !real.equals(symbol) && needsMark ? MARK + real : real;
  }

  /**
   * Reads a saved game.
   *
   * @param relearn learns from a game's trials. Version 1 held no clauses, so they are learned so.
   */
  public static LearnedGame read(
      Text text,
      Function<Problem, PreparedWorld> prepare,
      BiFunction<PreparedWorld, List<Trial>, LearnedGame> relearn) {
    LearnedGameFile saved = new LearnedGameFile(text);
    LearnedGame loaded = saved.load(prepare);
    if (FORMAT.versionOf(text) > 1) {
      return loaded;
    }
    Stream<Belief> learned =
        relearn.apply(loaded.world(), loaded.trials()).opaqueBeliefs().stream()
            .filter(
                belief ->
                    belief.fact().is(":-", 2)
                        || belief.fact().is("exposure", 2)
                        || belief.fact().is("outline", 1)
                        || Strategy.isMethod(belief.fact()));
    List<Belief> beliefs = Stream.concat(loaded.opaqueBeliefs().stream(), learned).toList();
    return new LearnedGame(
        loaded.world(), loaded.isMastered(), loaded.trials(), beliefs, Optional.empty());
  }

  /** Reads just what a library needs, without analysing the game. Its symbols get a suffix. */
  static SourceLibrary.Entry skim(Text text, String suffix) {
    LearnedGameFile saved = new LearnedGameFile(text);

    Set<String> symbols = new TreeSet<>();
    saved.all("sentence", 1).stream()
        .flatMap(form -> Terms.subterms(form.term().arg(0)).stream())
        .forEach(part -> symbols.add(part.name()));
    saved
        .all("symbols", -1)
        .forEach(form -> form.term().args().forEach(symbol -> symbols.add(symbol.name())));
    symbols.removeAll(Set.of("true", "not", "and", "or"));
    UnaryOperator<Term> own =
        saved.reader(symbol -> symbols.contains(symbol) ? symbol + suffix : symbol);
    List<Term> beliefs =
        saved.all("belief", 2).stream().map(form -> own.apply(form.term().arg(0))).toList();
    return new SourceLibrary.Entry(
        text,
        saved.isMastered(),
        saved.all("gist", 1).stream().map(form -> own.apply(form.term().arg(0))).toList(),
        beliefs.stream().filter(fact -> fact.is("outline", 1)).map(fact -> fact.arg(0)).toList(),
        new Strategy(beliefs.stream().filter(Strategy::isMethod).toList()));
  }

  private LearnedGame load(Function<Problem, PreparedWorld> prepare) {

    PreparedWorld world = prepare.apply(problem());
    UnaryOperator<Term> conceal = reader(world.names()::conceal);
    Prolog forms = world.theories().learning().open();
    return new LearnedGame(
        world,
        isMastered(),
        all("trial", -1).stream().map(LearnedGameFile::trial).toList(),
        all("belief", 2).stream().map(form -> belief(form, conceal, forms)).toList(),
        Optional.empty());
  }

  /** A black box cannot be played again, and only its symbols are kept. */
  private Problem problem() {
    List<Sentence> symbols = all("symbols", -1);
    if (!symbols.isEmpty()) {
      return new Problem.Remembered(
          text.name(),
          symbols.stream().flatMap(form -> form.term().args().stream()).map(Term::name).toList());
    }
    List<Sentence> rules =
        all("sentence", 1).stream().map(s -> new Sentence(s.term().arg(0), s.position())).toList();
    return new Problem.OpenGame(Game.of(text.name(), rules));
  }

  private boolean isMastered() {
    return all("mastered", 1).stream().anyMatch(form -> form.term().arg(0).is("yes", 0));
  }

  /** Returns the reading of a saved fact in which the game's own symbols are renamed. */
  private UnaryOperator<Term> reader(UnaryOperator<String> rename) {
    Set<String> words = new HashSet<>();
    all("learnersWords", -1)
        .forEach(form -> form.term().args().forEach(word -> words.add(word.name())));
    UnaryOperator<String> read =
        symbol ->
            symbol.startsWith(MARK)
                ? rename.apply(symbol.substring(MARK.length()))
                : words.contains(symbol) ? symbol : rename.apply(symbol);
    return fact -> Terms.mapSymbols(fact, read);
  }

  /** Returns the entries with a name, each of which must have an arity unless that is negative. */
  private List<Sentence> all(String name, int arity) {
    List<Sentence> found = forms.stream().filter(form -> form.term().name().equals(name)).toList();
    for (Sentence form : found) {
      require(arity < 0 || form.term().arity() == arity, form, name + " takes " + arity + " parts");
    }
    return found;
  }

  private static Trial trial(Sentence form) {
    List<Term> parts = form.term().args();
    List<Term> moves = parts.size() < 2 ? null : Terms.items(parts.get(1)).orElse(null);
    if (moves == null
        || parts.size() > 3
        || !(parts.get(0) instanceof Int points)
        || points.value().bitLength() > 30) {
      throw new InputException(form.position(), "expected (trial SCORE (TheList MOVE...) ENDING)");
    }
    String written =
        parts.size() == 3
            ? parts.get(2).name()
            : points.intValue() >= Description.FULL_SCORE ? "won" : "lost";
    Trial.Ending ending =
        Stream.of(Trial.Ending.values())
            .filter(each -> each.name().equalsIgnoreCase(written))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        form.position(),
                        "a trial ends as won, lost, abandoned, move_limit or stopped"));
    List<Trial.Turn> turns =
        moves.stream().map(m -> new Trial.Turn(m, List.of(), false, List.of(), false)).toList();
    return new Trial(points.intValue(), ending, List.of(), turns, List.of());
  }

  private static Belief belief(Sentence form, UnaryOperator<Term> conceal, Prolog forms) {
    Term fact = conceal.apply(form.term().arg(0));
    require(
        forms.holds(term("wellFormed", Grounding.grounded(fact))),
        form,
        "this is not a fact that the learner could have learned");
    return new Belief(fact, form.term().arg(1));
  }

  private static void require(boolean condition, Sentence form, String reason) {
    if (!condition) {
      throw new InputException(form.position(), reason);
    }
  }
}
