package kindred.gdl;

/** What answers the queries on a game's theory. All engines give the same answers. */
public enum Engine {
  /** The rule evaluator and, for playouts and large searches, a circuit made from the rules. */
  FAST,
  /** The rule evaluator alone. */
  RULES,
  /** tuProlog alone: the reference, and far slower. */
  PROLOG
}
