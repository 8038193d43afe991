package kindred.term;

/** A predicate's name and arity, such as {@code member/2}. */
public record Indicator(String name, int arity) {
  /** Returns the indicator of an atom or compound. */
  public static Indicator of(Term term) {
    return new Indicator(term.name(), term.arity());
  }

  @Override
  public String toString() {
    return name + "/" + arity;
  }
}
