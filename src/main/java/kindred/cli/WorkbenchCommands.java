package kindred.cli;

import java.util.List;

/** The commands that query the knowledge base. */
final class WorkbenchCommands {
  private WorkbenchCommands() {}

  static List<Command> all() {
    return List.of();
  }
}
