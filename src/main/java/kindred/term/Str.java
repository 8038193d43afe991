package kindred.term;

/** A string, written in double quotes. */
public record Str(String value) implements Term {
  @Override
  public String toString() {
    return Printer.print(this);
  }
}
