package kindred.cli.game;

import java.util.List;
import kindred.analysis.world.GdlWorld;
import kindred.cli.Command;
import kindred.cli.Invocation;
import kindred.gdl.Game;
import kindred.io.Text;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlWorld;
import kindred.transfer.TransferPipeline;
import kindred.world.World;
import kindred.world.protocol.ProgramWorld;
import kindred.world.protocol.WorldServer;

/** The command {@code game serve}. */
final class GameServe {
  static final Command COMMAND =
      new Command(
          "game serve",
          "WORLD",
          "Offer a world as a black box, in the line protocol on standard input and output",
          "kb/worlds/house/attic.pddl",
          List.of(GameCommands.DOMAIN, GameCommands.ANSWER_TIME),
          GameServe::run);

  private GameServe() {}

  private static int run(Invocation call) {
    try (World world = open(call)) {
      new WorldServer(world).serve(call.in(), call.out());
    }
    return Command.DONE;
  }

  private static World open(Invocation call) {
    String name = call.operands().get(0);
    if (ProgramWorld.isCommand(name)) {
      return GameCommands.program(call, name);
    }
    Text rules = call.text(0);
    return PddlFiles.isPddl(rules)
        ? new PddlWorld(PddlCommands.read(call, rules))
        : GdlWorld.blackBox(TransferPipeline.requireOnePlayer(Game.read(rules)));
  }
}
