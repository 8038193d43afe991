package kindred.go;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import kindred.go.advice.Assessment;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.SourceGame;
import kindred.go.advice.Suggestion;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.memory.GoTheory;
import kindred.go.memory.SchemaLibrary;
import kindred.go.paper.PaperLibrary;
import kindred.go.sgf.GameRecord;
import kindred.io.Bytes;
import kindred.io.Output;

/**
 * A library of the full model or of the paper's, with its file. Immutable.
 *
 * <pre>{@code
 * Advisor advisor = GoLibrary.shipped().advisor(new GoTheory(List.of()));
 * List<Suggestion> best = advisor.suggest(game.before(41), 5);
 * }</pre>
 */
public sealed interface GoLibrary {
  /** The library that comes with Kindred. */
  String SHIPPED = "kb/go/professional.golib";

  /** Reads the library that comes with Kindred. */
  static GoLibrary shipped() {
    return LibraryFile.read(SHIPPED, Bytes.bundled(SHIPPED));
  }

  /** Reads a library's file, or throws {@link InputException}. Reading runs no theory. */
  static GoLibrary read(Path file) {
    return LibraryFile.read(file.toString(), Bytes.readOrBundled(file));
  }

  /** Writes the library's file, but not over one learned from more games. Returns where it is. */
  default Path save(Path file, Output output) {
    return output.write(
        file,
        LibraryFile.bytes(this),
        old ->
            Optional.of(read(old).sources().size())
                .filter(games -> games > sources().size())
                .map("this library was learned from %,d games"::formatted));
  }

  /** Returns those of some games that the library learned from. */
  default List<GameRecord> seen(List<GameRecord> games) {
    Set<Long> known = sources().stream().map(SourceGame::fingerprint).collect(Collectors.toSet());
    return games.stream().filter(game -> known.contains(game.fingerprint())).toList();
  }

  /** Returns whom the games are owed to, or nothing. */
  String credit();

  /** Returns the games that it learned from. */
  List<SourceGame> sources();

  /** Returns the number of its exemplars. */
  int exemplars();

  /** Returns the number of its schemas. */
  int schemas();

  /** Returns an advisor for one thread. */
  MoveAdvisor advisor(GoTheory theory);

  /** Likewise, and it warns once of each size of board that the library did not learn on. */
  default MoveAdvisor advisor(GoTheory theory, Consumer<String> warn) {
    MoveAdvisor advisor = advisor(theory);
    Set<Integer> asked = new HashSet<>();
    UnaryOperator<Situation> checked =
        situation -> {
          if (asked.add(situation.size())) {
            warningOfSize(situation.size()).ifPresent(warn);
          }
          return situation;
        };
    return new MoveAdvisor() {
      @Override
      public int[] rank(Situation situation) {
        return advisor.rank(checked.apply(situation));
      }

      @Override
      public List<Suggestion> suggest(Situation situation, int most) {
        return advisor.suggest(checked.apply(situation), most);
      }

      @Override
      public Assessment assess(Situation situation, int played, int most) {
        return advisor.assess(checked.apply(situation), played, most);
      }
    };
  }

  /** Says so if it learned from no game on a board of some size. */
  default Optional<String> warningOfSize(int size) {
    List<Integer> sizes = sources().stream().map(SourceGame::size).distinct().sorted().toList();
    if (sizes.contains(size) || (sizes.contains(0) && size == Points.MAX_SIZE)) {
      return Optional.empty();
    }
    String known =
        sizes.contains(0)
            ? "does not record the size of its games"
            : sizes.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(" and ", "was learned on ", " lines"));
    return Optional.of(
        "this library %s, and this board has %d lines, so its advice may not suit; go learn makes a library from your own games"
            .formatted(known, size));
  }

  /** Returns the ways to use it that an evaluation compares, its advisor's first. */
  List<RankingMethod> methods(GoTheory theory);

  /** A library of the full model. */
  record Full(SchemaLibrary memory, String credit) implements GoLibrary {
    @Override
    public List<SourceGame> sources() {
      return memory.sources();
    }

    @Override
    public int exemplars() {
      return memory.exemplars();
    }

    @Override
    public int schemas() {
      return memory.schemas();
    }

    @Override
    public MoveAdvisor advisor(GoTheory theory) {
      return memory.advisor(theory);
    }

    @Override
    public List<RankingMethod> methods(GoTheory theory) {
      return List.of(new RankingMethod("full model", true, () -> advisor(theory)));
    }
  }

  /** A library of the paper's model, which takes no theory. */
  record Paper(PaperLibrary memory, String credit) implements GoLibrary {
    @Override
    public List<SourceGame> sources() {
      return memory.sources();
    }

    @Override
    public int exemplars() {
      return memory.cases(PaperLibrary.Stage.EXEMPLARS).size();
    }

    @Override
    public int schemas() {
      return memory.cases(PaperLibrary.Stage.SCHEMAS).size();
    }

    @Override
    public MoveAdvisor advisor(GoTheory theory) {
      return memory.advisor(PaperLibrary.Stage.SCHEMAS, true);
    }

    @Override
    public List<RankingMethod> methods(GoTheory theory) {
      return List.of(
          method("schemas", PaperLibrary.Stage.SCHEMAS, true),
          method("exemplars", PaperLibrary.Stage.EXEMPLARS, true),
          method("repeated induction", PaperLibrary.Stage.REPEATED, true),
          method("local exemplars", PaperLibrary.Stage.LOCAL, true),
          method("schemas", PaperLibrary.Stage.SCHEMAS, false),
          method("exemplars", PaperLibrary.Stage.EXEMPLARS, false));
    }

    private RankingMethod method(String name, PaperLibrary.Stage stage, boolean filtered) {
      return new RankingMethod(name, filtered, () -> memory.advisor(stage, filtered));
    }
  }
}
