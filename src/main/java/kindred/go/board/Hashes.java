package kindred.go.board;

/** The hash of positions, games and schemas. Saved libraries depend on it never changing. */
public final class Hashes {
  private Hashes() {}

  /** Returns the hash of a sequence, from the hash of its start and its last item. */
  public static long mix(long hash, long item) {
    long mixed = (hash + item + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
