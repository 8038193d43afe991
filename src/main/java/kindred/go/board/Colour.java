package kindred.go.board;

import java.util.Locale;

/** What stands on a point. {@link #EDGE} stands on the points around the board. */
public enum Colour {
  EMPTY,
  BLACK,
  WHITE,
  EDGE;

  /** Returns the other player; what is no player is its own opposite. */
  public Colour opposite() {
    return this == BLACK ? WHITE : this == WHITE ? BLACK : this;
  }

  /** Tells whether this is a player's colour. */
  public boolean isStone() {
    return this == BLACK || this == WHITE;
  }

  /** Returns {@code B} or {@code W}, as SGF and GTP write a player. */
  public String letter() {
    return name().substring(0, 1);
  }

  /** Returns the name in lower case. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
