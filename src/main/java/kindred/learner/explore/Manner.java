package kindred.learner.explore;

/** How a search treats danger, and how long it may take. */
public enum Manner {
  /** It takes no step that risks harm of an untried kind, or that loses. */
  CAREFUL,
  /** It takes any step that does not lose. */
  SURVIVING,
  /** It takes any step. */
  BOLD,
  /** It does so with a far larger budget. */
  THOROUGH,
  /** It is careful, and looks longer for the shortest win before it takes any. */
  SHORTEST,
  /** It takes only steps that have been played before. */
  PROVEN
}
