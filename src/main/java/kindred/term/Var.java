package kindred.term;

/** A variable, written {@code ?name}. Within a term, variables with one name are one variable. */
public record Var(String name) implements Term {
  @Override
  public boolean isGround() {
    return false;
  }

  @Override
  public String toString() {
    return Printer.print(this);
  }
}
