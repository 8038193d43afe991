package kindred.analogy;

/**
 * What a mapping makes of a functor, and on what grounds.
 *
 * @param target the name of the functor in the other case
 * @param basis why the two correspond
 */
public record Translation(String target, Basis basis) {
  /** The grounds on which two functors correspond. */
  public enum Basis {
    /** They have the same name. */
    IDENTITY,
    /** Both are functions, and their expressions are arguments of expressions that correspond. */
    FUNCTIONS,
    /** They have a near common ancestor, and head arguments of expressions that correspond. */
    ASCENSION,
    /** They do not correspond as functors, but their names correspond as entities. */
    METAMAPPING,
    /** A filter requires it. */
    REQUIREMENT
  }

  /** Tells whether minimal ascension paired the functors. */
  public boolean byAscension() {
    return basis == Basis.ASCENSION;
  }
}
