package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kindred.gdl.Game;
import kindred.io.Text;

/** The games and the laboratory that the tests of learning share. */
final class Games {
  static final Laboratory LABORATORY = new Laboratory(List.of());

  private Games() {}

  static Text text(String name) {
    return name.contains("-") || name.equals("jugs")
        ? Text.bundled("kb/games/" + name + ".kif")
        : Text.bundled("kindred/transfer/" + name + ".kif");
  }

  static Game game(String name) {
    return Game.read(text(name));
  }

  /** Returns a game with some of its text replaced. */
  static Game edited(String name, String old, String replacement) {
    assertTrue(text(name).content().contains(old), old);
    return Game.read(new Text(name, text(name).content().replace(old, replacement)));
  }

  static Subject subject(Game game) {
    return Subject.of(game, Subject.SOURCE, 1, new Theories(Setup.of(List.of())), prolog -> {});
  }

  static Laboratory.Session session() {
    return LABORATORY.open(Settings.of(1));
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
