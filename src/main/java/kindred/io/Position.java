package kindred.io;

/** A place in a file. Lines and columns count from 1; 0 means unknown. */
public record Position(String file, int line, int column) {
  /** Returns the position of a file as a whole. */
  public static Position of(Object file) {
    return new Position(file.toString(), 0, 0);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
  }
}
