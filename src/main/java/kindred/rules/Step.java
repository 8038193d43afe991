package kindred.rules;

/** The compiled rest of a clause, from one goal to its end. */
@FunctionalInterface
interface Step {
  /** Ends a search at its first solution. */
  Step STOP = (frame, machine) -> true;

  /**
   * Finds the solutions one by one. Returns true, with the last solution's bindings in place, if
   * the search was stopped; returns false when it is exhausted, and the caller undoes the bindings.
   */
  boolean run(Value[] frame, Machine machine);
}
