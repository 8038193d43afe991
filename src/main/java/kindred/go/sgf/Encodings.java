package kindred.go.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.io.Text;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Decodes SGF. The encoding must be known before parsing, since the second byte of a Chinese or
 * Japanese character may be a bracket or a backslash; and {@code CA} is often missing or wrong.
 */
final class Encodings {
  private static final Pattern DECLARATION =
      Pattern.compile("(?<![A-Za-z])C[a-z]{0,8}A[a-z]{0,8}\\s*+\\[\\s*+([\\w-]{1,30})\\s*+]");
  private static final Charset WESTERN = Charset.forName("windows-1252");

  /** For texts too short to detect. Those that accept the fewest byte pairs come first. */
  private static final List<String> EASTERN = List.of("GB2312", "MS932", "MS950", "GB18030");

  /** Files that name the first of a pair use characters that only the second has. */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "GB2312", "GB18030",
          "GBK", "GB18030",
          "Shift_JIS", "MS932",
          "EUC-KR", "MS949",
          "Big5", "MS950",
          "ISO-8859-1", "windows-1252",
          "US-ASCII", "windows-1252");

  private Encodings() {}

  /** Returns the text of a file, whose games may differ in their encodings. */
  static String decode(byte[] bytes) {
    return Text.wideEncoding(bytes)
        .map(wide -> new String(bytes, wide))
        .or(() -> strictly(bytes, UTF_8))
        .orElseGet(() -> decodeInParts(bytes));
  }

  /** Starts a new part at each game that declares an encoding. */
  private static String decodeInParts(byte[] bytes) {
    String raw = new String(bytes, ISO_8859_1);
    StringBuilder text = new StringBuilder();
    Optional<Charset> declared = Optional.empty();
    int from = 0;
    int searched = 0;
    for (Matcher found = DECLARATION.matcher(raw); found.find(); searched = found.end()) {
      int open = raw.substring(searched, found.start()).lastIndexOf("(;");
      if (open >= 0) {
        text.append(decodePart(Arrays.copyOfRange(bytes, from, searched + open), declared));
        from = searched + open;
      }
      declared = named(found.group(1));
    }
    return text + decodePart(Arrays.copyOfRange(bytes, from, bytes.length), declared);
  }

  /** Of the likely encodings, takes the first that leaves the brackets in the best order. */
  private static String decodePart(byte[] bytes, Optional<Charset> declared) {
    String utf8 = new String(bytes, UTF_8);
    long damaged = utf8.chars().filter(c -> c == '\uFFFD').count();
    long sound = utf8.chars().filter(c -> c > 127).count() - damaged;
    if (sound >= 2 * damaged) {
      return utf8;
    }
    Stream<String> likely =
        Stream.of(declared.filter(c -> !c.equals(UTF_8) && !c.equals(WESTERN)), detected(bytes))
            .flatMap(Optional::stream)
            .map(charset -> new String(bytes, charset));
    Stream<String> others = guesses(bytes).flatMap(charset -> strictly(bytes, charset).stream());
    return Stream.of(likely, others, Stream.of(utf8))
        .flatMap(texts -> texts)
        .max(Comparator.comparingLong(Encodings::order))
        .orElseThrow();
  }

  /** Accented letters mostly stand alone, whereas Eastern characters come as runs of high bytes. */
  private static Stream<Charset> guesses(byte[] bytes) {
    long high = IntStream.range(0, bytes.length).filter(i -> bytes[i] < 0).count();
    long paired =
        IntStream.range(1, bytes.length).filter(i -> (bytes[i - 1] & bytes[i]) < 0).count();
    Stream<Charset> eastern = EASTERN.stream().filter(Charset::isSupported).map(Charset::forName);
    return 3 * paired > high
        ? Stream.concat(eastern, Stream.of(WESTERN))
        : Stream.concat(Stream.of(WESTERN), eastern);
  }

  /** Returns the number of values, less the characters that SGF does not allow between them. */
  private static long order(String text) {
    long order = 0;
    boolean inValue = false;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (inValue) {
        i += next == '\\' ? 1 : 0;
        inValue = next != ']';
        order += inValue ? 0 : 1;
      } else {
        inValue = next == '[';
        order -= next > 127 || next == ']' ? 2 : 0;
      }
    }
    return order;
  }

  private static Optional<Charset> detected(byte[] bytes) {
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    return Optional.ofNullable(detector.getDetectedCharset()).flatMap(Encodings::named);
  }

  private static Optional<Charset> named(String name) {
    try {
      String canonical = Charset.forName(name).name();
      return Optional.of(Charset.forName(SUPERSETS.getOrDefault(canonical, canonical)));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  private static Optional<String> strictly(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException malformed) {
      return Optional.empty();
    }
  }
}
