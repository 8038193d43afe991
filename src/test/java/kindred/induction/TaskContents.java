package kindred.induction;

/** Shows the tests of other packages what a task holds. */
public final class TaskContents {
  private TaskContents() {}

  /** Returns the modes and examples of each target. */
  public static String targets(Task task) {
    return task.targets().toString();
  }
}
