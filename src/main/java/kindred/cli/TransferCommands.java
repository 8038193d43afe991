package kindred.cli;

import java.util.List;

/** The commands that learn games and transfer between them. */
final class TransferCommands {
  private TransferCommands() {}

  static List<Command> all() {
    return List.of();
  }
}
