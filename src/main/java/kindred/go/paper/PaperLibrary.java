package kindred.go.paper;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Precedent;
import kindred.go.advice.RangeCheck;
import kindred.go.advice.SourceGame;
import kindred.go.sgf.GameRecord;

/** The paper's memory: exemplars, the schemas of their pairs, and schemas of schemas. Immutable. */
public final class PaperLibrary {
  /** Which cases a problem is matched to. */
  public enum Stage {
    EXEMPLARS,
    SCHEMAS,
    /** The schemas after two more rounds of induction. */
    REPEATED,
    /** The exemplars whose reply is within three points of the last two moves. */
    LOCAL
  }

  private static final int CASES = 1500;
  private static final int FIRST_MOVE = 3;
  private static final int LAST_MOVE = 152;
  private static final int GENERATIONS = 3;

  /** An expert's move. */
  private record Exemplar(GoCase facts, int game, int move) {}

  private final List<SourceGame> sources;
  private final List<Exemplar> exemplars;
  private final List<StoredCase> schemas;
  private final List<StoredCase> repeated;

  private PaperLibrary(
      List<SourceGame> sources,
      List<Exemplar> exemplars,
      List<StoredCase> schemas,
      List<StoredCase> repeated) {
    this.sources = sources;
    this.exemplars = exemplars;
    this.schemas = schemas;
    this.repeated = repeated;
  }

  /** Learns from 150 moves of each game; if that is more than 1,500, from a sample of them. */
  public static PaperLibrary learn(List<GameRecord> games, long seed) {
    List<Exemplar> all = new ArrayList<>();
    IntStream.range(0, games.size()).forEach(game -> all.addAll(exemplars(games.get(game), game)));
    if (all.size() > CASES) {
      Collections.shuffle(all, new Random(seed));
    }
    List<Exemplar> exemplars = all.stream().limit(CASES).toList();
    List<StoredCase> schemas = SchemaInduction.induce(memories(exemplars), CASES);
    List<StoredCase> repeated = schemas;
    for (int generation = 1; generation < GENERATIONS; generation++) {
      repeated = SchemaInduction.induce(repeated, CASES);
    }
    return new PaperLibrary(
        games.stream().map(SourceGame::of).toList(), exemplars, schemas, repeated);
  }

  private static List<Exemplar> exemplars(GameRecord game, int number) {
    List<Exemplar> exemplars = new ArrayList<>();
    game.replay(
        (situation, move) -> {
          int turn = situation.moves().size() + 1;
          if (turn >= FIRST_MOVE && turn <= LAST_MOVE) {
            exemplars.add(new Exemplar(GoCase.of(situation, move.point()), number, turn));
          }
        });
    return exemplars;
  }

  private static List<StoredCase> memories(List<Exemplar> exemplars) {
    return IntStream.range(0, exemplars.size())
        .mapToObj(i -> new StoredCase(exemplars.get(i).facts, List.of(i)))
        .toList();
  }

  /** Returns the games that it learned from. */
  public List<SourceGame> sources() {
    return sources;
  }

  /** Returns the cases of a stage. */
  public List<GoCase> cases(Stage stage) {
    return stage(stage).stream().map(StoredCase::facts).toList();
  }

  /** Returns an advisor that, unless it filters, ranks repeated and invalid moves too. */
  public MoveAdvisor advisor(Stage stage, boolean filters) {
    return new PaperAdvisor(this, stage(stage), filters);
  }

  private List<StoredCase> stage(Stage stage) {
    return switch (stage) {
      case EXEMPLARS -> memories(exemplars);
      case SCHEMAS -> schemas;
      case REPEATED -> repeated;
      case LOCAL -> memories(exemplars).stream().filter(each -> each.facts().isLocal()).toList();
    };
  }

  /** Cites a case by the first expert move that it came from. */
  Precedent cite(
      StoredCase memory, int number, String description, List<Integer> points, int score) {
    Exemplar first = exemplars.get(memory.exemplars().get(0));
    String game = sources.get(first.game).title();
    return new Precedent(
        "" + number, description, points, score, memory.exemplars().size(), game, first.move);
  }

  /** Writes all but the sources. */
  public void write(DataOutputStream out) throws IOException {
    out.writeInt(exemplars.size());
    for (Exemplar exemplar : exemplars) {
      write(exemplar.facts, out);
      out.writeInt(exemplar.game);
      out.writeInt(exemplar.move);
    }
    for (List<StoredCase> stage : List.of(schemas, repeated)) {
      out.writeInt(stage.size());
      for (StoredCase schema : stage) {
        write(schema.facts(), out);
        out.writeInt(schema.exemplars().size());
        for (int exemplar : schema.exemplars()) {
          out.writeInt(exemplar);
        }
      }
    }
  }

  private static void write(GoCase facts, DataOutputStream out) throws IOException {
    out.writeLong(facts.aroundX());
    out.writeLong(facts.aroundO());
    out.writeShort(facts.oFromX());
    out.writeShort(facts.qFromX());
    out.writeShort(facts.qFromO());
  }

  /** Reads what {@link #write} wrote. */
  public static PaperLibrary read(DataInputStream in, List<SourceGame> sources) throws IOException {
    List<Exemplar> exemplars = new ArrayList<>();
    for (int left = RangeCheck.below(CASES + 1, in.readInt()); left > 0; left--) {
      exemplars.add(
          new Exemplar(readCase(in), RangeCheck.below(sources.size(), in.readInt()), in.readInt()));
    }
    List<StoredCase> schemas = readStage(in, exemplars.size());
    return new PaperLibrary(sources, exemplars, schemas, readStage(in, exemplars.size()));
  }

  private static List<StoredCase> readStage(DataInputStream in, int exemplars) throws IOException {
    List<StoredCase> stage = new ArrayList<>();
    for (int left = RangeCheck.below(CASES + 1, in.readInt()); left > 0; left--) {
      GoCase facts = readCase(in);
      List<Integer> from = new ArrayList<>();
      for (int more = RangeCheck.below(CASES, in.readInt() - 1); more >= 0; more--) {
        from.add(RangeCheck.below(exemplars, in.readInt()));
      }
      stage.add(new StoredCase(facts, from));
    }
    return stage;
  }

  private static GoCase readCase(DataInputStream in) throws IOException {
    return new GoCase(in.readLong(), in.readLong(), in.readShort(), in.readShort(), in.readShort());
  }

  /** Says which moves of some games a library leaves out. */
  public static List<String> samples(List<GameRecord> games) {
    int moves = games.stream().mapToInt(game -> game.moves().size()).sum();
    boolean anyLong = games.stream().anyMatch(game -> game.moves().size() > LAST_MOVE);
    return moves > CASES || anyLong
        ? List.of(
            "As in the paper, it keeps moves %d to %d of each game, and of those at most %,d, drawn at random."
                .formatted(FIRST_MOVE, LAST_MOVE, CASES))
        : List.of();
  }
}
