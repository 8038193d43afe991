package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kindred.gdl.Game;
import kindred.io.Text;
import kindred.learner.Learner;
import kindred.learner.Supervisor;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.term.Term;
import kindred.world.Anonymiser;
import kindred.world.Percept;
import kindred.world.World;

/** The games and the pipeline that the tests of learning share. */
final class Games {
  static final TransferPipeline PIPELINE = new TransferPipeline(List.of());
  static final Theories THEORIES = new Theories(Setup.of(List.of()));

  private Games() {}

  static Text text(String name) {
    return name.contains("-") || List.of("jugs", "towers", "dial").contains(name)
        ? Text.bundled("kb/games/" + name + ".kif")
        : Text.bundled("kindred/transfer/" + name + ".kif");
  }

  static Game game(String name) {
    return Game.read(text(name));
  }

  /** Returns one of the games in {@code benchmarks/guises}. */
  static Game guise(String name) {
    return Game.read(Text.read(Path.of("benchmarks/guises", name + ".kif")));
  }

  /** Returns a game with some of its text replaced. */
  static Game edited(String name, String old, String replacement) {
    assertTrue(text(name).content().contains(old), old);
    return Game.read(new Text(name, text(name).content().replace(old, replacement)));
  }

  static PreparedWorld prepared(Game game) {
    return PreparedWorld.of(
        game, new Anonymiser(PreparedWorld.SOURCE), 1, THEORIES, Rulebase::open);
  }

  static Learner learner(PreparedWorld prepared, World world, Prolog prolog) {
    return new Learner(
        world,
        prolog,
        prepared.theories().defined(),
        1,
        TransferSettings.MAX_MOVES,
        (text, about) -> {},
        Supervisor.NONE);
  }

  static TransferPipeline.Session session() {
    return PIPELINE.open(TransferSettings.of(1));
  }

  /** Returns the moves of a trial that is played at random. */
  static List<Term> randomTrial(World world, Random random) {
    List<Term> moves = new ArrayList<>();
    for (Percept now = world.reset(1);
        !now.isOver() && moves.size() < 60;
        now = world.step(moves.get(moves.size() - 1))) {
      moves.add(now.legal().get(random.nextInt(now.legal().size())));
    }
    return moves;
  }

  static List<String> beliefs(LearnedGame learned) {
    return learned.beliefs().stream().map(belief -> Phrasing.of(belief.fact())).toList();
  }

  static void assertBelieves(LearnedGame learned, String start) {
    assertTrue(
        beliefs(learned).stream().anyMatch(fact -> fact.startsWith(start)),
        start + " in " + beliefs(learned));
  }
}
