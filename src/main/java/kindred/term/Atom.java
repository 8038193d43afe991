package kindred.term;

/** A symbol. */
public record Atom(String name) implements Term {
  @Override
  public String toString() {
    return Printer.print(this);
  }
}
