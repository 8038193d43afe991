package kindred.repl;

import java.util.Optional;

/** Where the top level's goals come from: a terminal or a pipe. */
interface Console {
  /** What the user wants after an answer. */
  enum Wish {
    ANOTHER,
    ALL,
    ENOUGH
  }

  /** Returns the next whole goal, or nothing at the end of input. */
  Optional<String> nextGoal();

  Wish afterAnswer();
}
