package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.analysis.Disguise;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.io.Version;
import kindred.learner.Belief;
import kindred.learner.Strategy;
import kindred.learner.Trial;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.SExpressions;
import kindred.term.SavedForms;
import kindred.term.Sentence;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** A learned game as readable text; {@code docs/transfer.md} describes the format. */
public final class LearnedGameFile {
  private static final SavedForms FORMAT =
      new SavedForms("kindredLearnedGame", new Version("learned game", 1));
  private static final Set<String> ENTRIES =
      Set.of("name", "mastered", "learnersWords", "belief", "gist", "trial", "sentence");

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

  /** Returns the text that {@link Laboratory.Session#source} reads back. */
  public static String write(LearnedGame learned) {
    Set<String> clashes = clashes(learned);
    Disguise disguise = learned.subject().disguise();
    Function<Term, Term> spell =
        fact ->
            Terms.mapSymbols(
                Disguise.withVariables(fact), symbol -> spell(symbol, disguise, clashes));
    List<String> lines = new ArrayList<>(List.of("; A game learned by Kindred."));
    lines.add(FORMAT.opening().toString());
    lines.add(term("name", new Str(learned.game().name())).toString());
    lines.add(term("mastered", term(learned.isMastered() ? "yes" : "no")).toString());
    lines.add(new Struct("learnersWords", clashes.stream().map(Atom::new).toList()).toString());
    lines.add("\n; What was learned, and when.");
    for (Belief belief : learned.opaqueBeliefs()) {
      lines.add(
          SExpressions.pretty(term("belief", spell.apply(belief.fact()), belief.provenance())));
    }
    lines.add("\n; The gist of the game, by which a library finds it.");
    learned.subject().gist().forEach(fact -> lines.add(term("gist", spell.apply(fact)).toString()));
    lines.add("\n; The score and moves of each trial.");
    for (Trial trial : learned.trials()) {
      lines.add(term("trial", Int.of(trial.score()), Terms.list(trial.moves())).toString());
    }
    lines.add("\n; The game, which is analysed afresh on loading.");
    learned.game().sentences().forEach(s -> lines.add(term("sentence", s.term()).toString()));
    lines.add(SavedForms.END + "\n");
    return String.join("\n", lines);
  }

  private static Set<String> clashes(LearnedGame learned) {
    Set<String> words = new TreeSet<>();
    Stream.concat(
            learned.opaqueBeliefs().stream().map(Belief::fact), learned.subject().gist().stream())
        .flatMap(fact -> Terms.subterms(fact).stream())
        .forEach(part -> words.add(part.name()));
    words.retainAll(learned.subject().disguise().realSymbols());
    return words;
  }

  private static String spell(String symbol, Disguise disguise, Set<String> clashes) {
    String real = disguise.reveal(symbol);
    boolean needsMark = clashes.contains(real) || real.startsWith(MARK);
    return !real.equals(symbol) && needsMark ? MARK + real : real;
  }

  static LearnedGame read(Text text, Function<Game, Subject> prepare) {
    return new LearnedGameFile(text).load(prepare);
  }

  /** Reads just what a library needs, without analysing the game. Its symbols get a suffix. */
  static Shelf.Entry skim(Text text, String suffix) {
    LearnedGameFile saved = new LearnedGameFile(text);

    Set<String> symbols = new TreeSet<>();
    saved.all("sentence", 1).stream()
        .flatMap(form -> Terms.subterms(form.term().arg(0)).stream())
        .forEach(part -> symbols.add(part.name()));
    symbols.removeAll(Set.of("true", "not", "and", "or"));
    UnaryOperator<Term> own =
        saved.reader(symbol -> symbols.contains(symbol) ? symbol + suffix : symbol);
    List<Term> methods =
        saved.all("belief", 2).stream()
            .map(form -> own.apply(form.term().arg(0)))
            .filter(Strategy::isMethod)
            .toList();
    return new Shelf.Entry(
        text,
        saved.isMastered(),
        saved.all("gist", 1).stream().map(form -> own.apply(form.term().arg(0))).toList(),
        new Strategy(methods));
  }

  private LearnedGame load(Function<Game, Subject> prepare) {

    List<Sentence> rules =
        all("sentence", 1).stream().map(s -> new Sentence(s.term().arg(0), s.position())).toList();
    Subject subject = prepare.apply(Laboratory.requireOnePlayer(Game.of(text.name(), rules)));
    UnaryOperator<Term> conceal = reader(subject.disguise()::conceal);
    Prolog forms = subject.theories().rulebase().open();
    return new LearnedGame(
        subject,
        isMastered(),
        all("trial", 2).stream().map(LearnedGameFile::trial).toList(),
        all("belief", 2).stream().map(form -> belief(form, conceal, forms)).toList(),
        List.of());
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
    return fact -> Disguise.grounded(Terms.mapSymbols(fact, read));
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
    Term score = form.term().arg(0);
    List<Term> moves = Terms.items(form.term().arg(1)).orElse(null);
    if (!(score instanceof Int points) || points.value().bitLength() > 30 || moves == null) {
      throw new InputException(form.position(), "expected (trial SCORE (TheList MOVE...))");
    }
    List<Trial.Turn> turns =
        moves.stream().map(m -> new Trial.Turn(m, List.of(), List.of())).toList();
    return new Trial(points.intValue(), List.of(), turns, List.of());
  }

  private static Belief belief(Sentence form, UnaryOperator<Term> conceal, Prolog forms) {
    Term fact = conceal.apply(form.term().arg(0));
    boolean sound = fact.isGround() && forms.holds(term("wellFormed", fact));
    require(sound, form, "this is not a fact that the learner could have learned");
    return new Belief(fact, form.term().arg(1));
  }

  private static void require(boolean condition, Sentence form, String reason) {
    if (!condition) {
      throw new InputException(form.position(), reason);
    }
  }
}
