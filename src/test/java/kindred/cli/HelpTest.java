package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Finding one's way among the commands. {@link ManualTest} runs the help's examples. */
class HelpTest {
  @Test
  void everyLevelShowsAnExample() {
    for (Command command : Main.COMMANDS) {
      String help = Cli.run((Object[]) (command.name() + " --help").split(" ")).out();
      command.exampleCalls().forEach(call -> assertTrue(help.contains("\n  kindred " + call)));
      assertFalse(command.summary().endsWith("."), command.name());
      String group = command.words().get(0);
      assertTrue(Cli.run(group, "--help").out().contains("Example:\n  kindred "), group);
    }
  }

  @Test
  void theCommandsOfAGroupStandTogether() {
    List<String> groups = Main.COMMANDS.stream().map(command -> command.words().get(0)).toList();
    for (String group : groups) {
      List<String> span = groups.subList(groups.indexOf(group), groups.lastIndexOf(group) + 1);
      assertEquals(List.of(group), span.stream().distinct().toList());
    }
  }

  @Test
  void helpMayComeBeforeItsTopic() {
    assertEquals(Cli.run("game", "solve", "--help"), Cli.run("help", "game", "solve"));
    assertEquals(Cli.run("game", "solve", "--help"), Cli.run("game", "help", "solve"));
    assertEquals(Cli.run("go", "--help"), Cli.run("--help", "go"));
    assertEquals(Cli.run("--help"), Cli.run("help", "help", "--json"));
  }

  @Test
  void aCommandWithoutItsGroupIsRecognised() {
    assertEquals(
        new Cli(2, "", "kindred: unknown command 'solve'; did you mean 'game solve'?\n"),
        Cli.run("solve", "kb/games/jugs.kif"));
  }

  @Test
  void anArgumentThatTheLocaleGarbledIsRefused() {
    Cli garbled = Cli.run("query", "X = 'caf\uFFFD'");
    assertEquals(2, garbled.status());
    assertTrue(garbled.err().contains("LC_ALL=C.UTF-8"));
  }
}
