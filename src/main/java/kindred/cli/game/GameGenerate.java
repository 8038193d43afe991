package kindred.cli.game;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import kindred.cli.Command;
import kindred.cli.Destination;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.generator.Convention;
import kindred.generator.Family;
import kindred.generator.Generator;
import kindred.generator.Order;
import kindred.generator.Twin;
import kindred.io.FileKind;
import kindred.io.InputException;
import kindred.io.Text;
import org.apache.commons.cli.Option;

/** The command that writes games and transfer scenarios. */
public final class GameGenerate {
  private static final String TWIN = "twin";
  private static final List<String> SUITES = List.of("standard", "hard");
  private static final List<String> FAMILIES = List.of("escape", "wargame", "rogue");
  private static final Option OUT =
      Destination.folder(
          "out",
          "write here (default: a folder named as FAMILY)",
          Map.of(Generator.TABLE, FileKind.GENERATED_TABLE));
  private static final Option TYPE =
      Flags.valued("type", "LETTERS", "transfer types among C, A, N, V and D (default: all)");
  private static final Option COUNT =
      Flags.valued("count", "N", "scenarios of each type (default 1)");
  private static final Option SIZE =
      Flags.valued("size", "N", "rows and columns of each target, 6 to 30");
  private static final Option ENTITIES =
      Flags.valued("entities", "N", "things in each target, up to 30");
  private static final Option HARD =
      Flags.flag("hard", "add decoys and hazards that punish trial and error");
  private static final Option CONVENTION =
      Flags.valued("convention", "WORDS", "write every game so, as in nested,symbols,atoms");

  public static final Command COMMAND =
      new Command(
          "game generate",
          "FAMILY [WORLD]",
          "Write scenarios of escape, wargame or rogue, the suite standard or hard, or a world's twin",
          "escape --type V --size 12 --out scenarios",
          List.of(
              OUT,
              TYPE,
              COUNT,
              SIZE,
              ENTITIES,
              HARD,
              CONVENTION,
              GameCommands.DOMAIN,
              Flags.SEED,
              Flags.JSON),
          GameGenerate::run);

  private GameGenerate() {}

  private static int run(Invocation call) {
    String word =
        call.operands().get(0).toLowerCase(Locale.ROOT).replaceFirst("^m(icro-?)?rogue$", "rogue");
    if (word.equals(TWIN) != (call.operands().size() == 2)) {
      throw new InputException("a world is given after the word twin, and only there");
    }
    if (word.equals(TWIN)) {
      return twin(call);
    }
    if (!SUITES.contains(word) && !FAMILIES.contains(word)) {
      throw new InputException(
          "unknown family '" + word + "'; choose escape, wargame, rogue, standard, hard or twin");
    }
    List<Order> orders = new ArrayList<>();
    for (String family : SUITES.contains(word) ? FAMILIES : List.of(word)) {
      types(call)
          .chars()
          .forEach(type -> orders.add(order(call, family, (char) type, word.equals("hard"))));
    }
    Path folder = call.path(OUT).orElse(Path.of(word));
    int copies = (int) call.number(COUNT, 1, 1, 1000);
    List<String> names = Generator.write(orders, copies, call.seed(), folder, call.output());
    String table = folder.resolve(Generator.TABLE).toString();
    call.result(
        () -> "Wrote " + table + ": " + String.join(", ", names),
        () -> new TreeMap<>(Map.of("table", table, "scenarios", names)));
    return Command.DONE;
  }

  private static int twin(Invocation call) {
    Path folder = call.path(OUT).orElse(Path.of(TWIN));
    Path twin =
        Twin.write(
            call.text(1),
            call.path(GameCommands.DOMAIN).map(Text::readOrBundled),
            call.seed(),
            folder,
            call.output());
    String table = folder.resolve(Generator.TABLE).toString();
    call.result(
        () -> "Wrote " + twin + " and " + table,
        () -> new TreeMap<>(Map.of("table", table, "twin", twin.toString())));
    return Command.DONE;
  }

  private static String types(Invocation call) {
    String types = call.value(TYPE).orElse(Order.TYPES).toUpperCase(Locale.ROOT).replace(",", "");
    if (!types.matches("[" + Order.TYPES + "]+")) {
      throw new InputException("--type takes letters among C, A, N, V and D, not '" + types + "'");
    }
    return Order.TYPES.replaceAll("[^" + types + "]", "");
  }

  private static Order order(Invocation call, String family, char type, boolean isHard) {
    return new Order(
        Family.valueOf(family.toUpperCase(Locale.ROOT)),
        type,
        call.has(SIZE) ? (int) call.number(SIZE, 0, 6, 30) : 0,
        call.has(ENTITIES) ? (int) call.number(ENTITIES, 0, 1, 30) : 0,
        isHard || call.has(HARD),
        call.value(CONVENTION)
            .map(words -> Convention.of(List.of(words.toLowerCase(Locale.ROOT).split(" *, *")))));
  }
}
