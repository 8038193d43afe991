package kindred.learner.model;

/** A bound on the learner's work. One that is met is named beside the result. */
public enum Limit {
  CLAUSE_SEARCH("the search for clauses was thinned out, as it kept failing"),
  LEGAL_MOVES("some states had too many legal moves for all to be looked at"),
  WIN_SEARCH("a search for a win stopped at its budget, so a shorter win may have been missed"),
  STEP_SEARCH(
      "a search for an experiment or a subgoal stopped at its budget, so it may have been missed"),
  LANGUAGE(
      "some moves have no clause within the bounds on length, and are known only where they were played"),
  ANALYSIS("a relation or the board was too large to list, so no clause can use it"),
  THOUGHT(
      "the budget for planning was spent, and searches were kept short while the model was wrong"),
  WORK("learning was given up, since the model was still wrong after all the work that is allowed"),
  PATIENCE("a trial was given up after a long run of moves that taught nothing"),
  REHEARSAL(
      "some ways to follow a strategy were left untried, because planning by it took too long"),
  METHODS("a win gave more methods than are kept"),
  REPAIR("the repair of the strategy stopped at its budget"),
  REMATCHES("the worlds were matched as often as is allowed, and then no more"),
  RULES("some rules were too large to be read in full for an outline, so less may have crossed"),
  VIEWS("a world had too many values for each to be read as a name, so less may have crossed"),
  PLACES("an outline left out some of the objects of a move or a world, so less may have crossed"),
  EXAMINED("an outline rests on only some of an action's moves, so less may have crossed");

  private final String effect;

  Limit(String effect) {
    this.effect = effect;
  }

  /** Returns what meeting it did to the result. */
  public String effect() {
    return effect;
  }
}
