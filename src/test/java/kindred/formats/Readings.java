package kindred.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import kindred.analogy.CaseFile;
import kindred.analogy.CaseLibrary;
import kindred.analogy.Pool;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.freeciv.DecisionCases;
import kindred.freeciv.saves.Ruleset;
import kindred.gdl.Game;
import kindred.gdl.MatchLog;
import kindred.gdl.check.GameCheck;
import kindred.go.GoLibrary;
import kindred.go.Problems;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Suggestion;
import kindred.go.gtp.GtpEngine;
import kindred.go.gtp.MoveChooser;
import kindred.go.memory.GoTheory;
import kindred.go.sgf.GameRecord;
import kindred.go.sgf.SgfFiles;
import kindred.go.sgf.SgfReader;
import kindred.induction.Listing;
import kindred.induction.Task;
import kindred.induction.TaskContents;
import kindred.induction.formats.TaskFiles;
import kindred.io.Bytes;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.KnowledgeBase;
import kindred.opponent.Episode;
import kindred.opponent.Observer;
import kindred.opponent.Observers;
import kindred.opponent.OpponentModel;
import kindred.opponent.ScoringMethod;
import kindred.prolog.Notation;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.experiment.Comparison;
import kindred.transfer.experiment.Scenario;
import kindred.transfer.library.LearnedGameFile;
import kindred.workbench.Workbench;

/** Reads a file of each format, and returns all that it means, without its name or positions. */
final class Readings {
  static final String EXPERIMENT = "kindred/formats/stored/version-1.experiment/";
  static final String RESULT = EXPERIMENT + "results/wargame_seed_1-e4cd345d49f0.json";

  private static final Game JUGS = Game.read(Text.bundled("kb/games/jugs.kif"));
  private static final Observer OBSERVER = Observers.standard();
  private static final TransferPipeline PIPELINE = new TransferPipeline(List.of());
  private static final GoTheory GO = new GoTheory(List.of());
  private static final Ruleset CLASSIC = Ruleset.classic();
  private static final Workbench WORKBENCH = quietWorkbench();
  private static final MoveAdvisor ADVISOR =
      GoLibrary.read(Path.of("src/test/resources/kindred/go/full-1.golib")).advisor(GO);

  private Readings() {}

  static Workbench quietWorkbench() {
    PrintWriter silent = new PrintWriter(Writer.nullWriter());
    return Workbench.builder().output(silent, silent).build();
  }

  static Object game(Path file) {
    Text text = Text.read(file);
    GameCheck check = GameCheck.of(text, 0, new SplittableRandom(1));
    return List.of(terms(Game.read(text).sentences()), check.warnings().size());
  }

  static Object moves(Path file) {
    return MatchLog.replay(JUGS, JUGS.reasoner(), Text.read(file)).stream()
        .map(state -> state.facts().toString())
        .toList();
  }

  static Object scenarios(Path file) {
    return Scenario.readTable(file).toString().replace(file.getParent().toString(), "");
  }

  /** Also holds the writers to their promise, that what they write reads back the same. */
  static Object theory(Path file) {
    List<Term> clauses = terms(Theory.read(Text.read(file)).sentences());
    for (Term clause : clauses) {
      Term ground = Terms.mapLeaves(clause, leaf -> leaf instanceof Var ? new Atom("v") : leaf);
      assertEquals(ground, Notation.STANDARD.parse(Notation.STANDARD.print(ground)));
      assertEquals(ground, SExpressions.parse(ground.toString()));
    }
    return clauses;
  }

  static Object knowledge(Path file) {
    KnowledgeBase base = WORKBENCH.knowledgeBase();
    Term microtheory = WORKBENCH.load(file);
    try {
      return KnowledgeBase.clauses(base.prolog())
          .map(clause -> clause.term() + " in " + clause.source())
          .toList();
    } finally {
      assertTrue(WORKBENCH.ask(Struct.of("unload", microtheory)).hasNext());
    }
  }

  static LearnedGame learned(Text text) {
    return PIPELINE.open(TransferSettings.of(1)).source(text);
  }

  static Object learnedGame(Path file) {
    Text text = Text.read(file);
    if (!LearnedGameFile.isOne(text)) {
      throw new InputException(
          Position.of(file), "these are rules, which would take long to learn");
    }
    return LearnedGameFile.write(learned(new Text("game", text.content())));
  }

  static Object experiment(Path result) {
    Path folder = result.resolveSibling("experiment");
    put(folder.resolve("manifest.json"), Bytes.bundled(EXPERIMENT + "manifest.json"));
    put(folder.resolve("results/run.json"), Bytes.read(result));
    return Comparison.of(folder, folder).text();
  }

  static Object cases(Path file) {
    CaseFile read = CaseFile.read(Text.read(file));
    return new CaseLibrary(new Sme(Vocabulary.of(read.declarations())), read.cases()).save()
        + read.libraries();
  }

  static Object pool(Path file) {
    Pool.Saved saved = Pool.Saved.read(Text.read(file));
    return new Pool(new Sme(saved.vocabulary()), saved.settings(), saved.items()).save();
  }

  static Object task(Path file) {
    Task task = TaskFiles.read(file);
    return Listing.of(task, List.of()) + TaskContents.targets(task);
  }

  static Object trace(Path file) {
    return OBSERVER.observe(file).steps();
  }

  static Object model(Path file) {
    OpponentModel model = OpponentModel.read(Text.read(file));
    Episode episode =
        model.observer().observe(Text.bundled("kb/traces/hands/cycler/1.csv")).first(3);
    return model.write()
        + model.identify(episode, ScoringMethod.PREDICTION)
        + model.predict(episode);
  }

  static Object sgf(Path file) {
    List<String> skipped = new ArrayList<>();
    return SgfFiles.read(List.of(file), skipped::add).stream()
            .map(game -> List.of(game.size(), game.steps(), new TreeMap<>(game.information())))
            .toList()
        + " skipped "
        + skipped.size();
  }

  static Object problems(Path file) {
    List<Object> moves = new ArrayList<>();
    Problems.read(file, moves::add)
        .forEach(each -> each.forEach((situation, move) -> moves.add(move)));
    return moves;
  }

  static Object gtp(Path file) {
    StringWriter replies = new StringWriter();
    new GtpEngine(new MoveChooser(ADVISOR, GO, 1))
        .serve(new ByteArrayInputStream(Bytes.read(file)), new PrintWriter(replies));
    return replies;
  }

  static Object goLibrary(Path file) {
    GoLibrary library = GoLibrary.read(file);
    GameRecord game =
        SgfReader.read("short", Bytes.bundled("kindred/go/short.sgf"), fault -> {}).get(0);
    return library.advisor(GO).suggest(game.before(12), 1).stream().map(Suggestion::point).toList();
  }

  static Object freecivGame(Path file) {
    return kindred.freeciv.saves.SavedGame.read(file).cities(CLASSIC);
  }

  static Object freecivCases(Path file) {
    return DecisionCases.write(DecisionCases.read(Text.read(file)));
  }

  static Object ruleset(Path file) {
    Path folder = file.resolveSibling("ruleset");
    byte[] content = Bytes.read(file);
    Stream.of("game", "terrain", "effects", "buildings")
        .forEach(part -> put(folder.resolve(part + ".ruleset"), content));
    return terms(Ruleset.read(folder.toString()).theory().sentences());
  }

  /** Writes without waiting for the disk, which would slow the fuzzer. */
  private static void put(Path file, byte[] content) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Term> terms(List<Sentence> sentences) {
    return sentences.stream().map(Sentence::term).toList();
  }
}
