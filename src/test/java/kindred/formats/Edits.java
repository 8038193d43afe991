package kindred.formats;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads a fuzzer's bytes as edits to the words and bracketed groups of a sample. The result is
 * mostly well formed, so it gets past the parser far more often than changed bytes do.
 */
final class Edits {
  static final int BYTES_EACH = 5;

  private static final Pattern PIECE = Pattern.compile("(?s)[\\p{L}\\d_?-]+|\\s+|.");
  private static final List<String> EXTREMES =
      List.of(
          "",
          "0",
          "-1",
          "1.5",
          "1e999",
          "2147483648",
          "99999999999999999999",
          "()",
          "[]",
          "{}",
          "\"\"",
          "''",
          "null",
          "?x",
          "X",
          "_",
          "(f)",
          "f(X)",
          "((a) b)",
          "\n");

  private Edits() {}

  static String apply(String sample, ByteBuffer script) {
    List<String> pieces =
        new ArrayList<>(PIECE.matcher(sample).results().map(MatchResult::group).toList());
    while (script.remaining() >= BYTES_EACH
        && !pieces.isEmpty()
        && pieces.size() < sample.length() * 4) {
      int kind = script.get() & 3;
      List<String> target = group(pieces, script.getChar());
      char choice = script.getChar();
      List<String> other = List.copyOf(group(pieces, choice));
      if (kind != 0) {
        target.clear();
      }
      target.addAll(
          kind == 3
              ? List.of(EXTREMES.get(choice % EXTREMES.size()))
              : kind == 2 ? List.of() : other);
    }
    return String.join("", pieces);
  }

  /** Returns a view of the word at or after a place, or of the group that opens there. */
  private static List<String> group(List<String> pieces, int place) {
    int from = place % pieces.size();
    while (from < pieces.size() - 1 && !pieces.get(from).matches("[\\p{L}\\d_?(\\[{<-].*")) {
      from++;
    }
    int to = from;
    int depth = 0;
    do {
      String piece = pieces.get(to++);
      depth += piece.matches("[(\\[{<]") ? 1 : piece.matches("[)\\]}>]") ? -1 : 0;
    } while (depth > 0 && to < pieces.size());
    return pieces.subList(from, depth > 0 ? from + 1 : to);
  }
}
