package kindred.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** A named text. However its file was saved, it has no byte-order mark and its lines end in LF. */
public record Text(String name, String content) {

  /** Normalises the byte-order mark, the line ends, and the Ctrl-Z with which DOS ends a file. */
  public Text {
    content = content.startsWith("\uFEFF") ? content.substring(1) : content;
    content = content.endsWith("\u001A") ? content.substring(0, content.length() - 1) : content;
    content = content.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Reads a file in UTF-8, UTF-16 or Windows-1252, plain or packed. */
  public static Text read(Path file) {
    return decode(file.toString(), Archives.unpack(file, Bytes.read(file)));
  }

  /** Reads a file packed into the jar, such as {@code prolog/htn.pl}. */
  public static Text bundled(String name) {
    return decode(name, Bytes.bundled(name));
  }

  /** Reads a file or, for a path under {@code kb/} that does not exist, the bundled one. */
  public static Text readOrBundled(Path file) {
    return decode(file.toString(), Archives.unpack(file, Bytes.readOrBundled(file)));
  }

  /** Decodes the bytes of a text file. */
  public static Text decode(String name, byte[] bytes) {
    String content =
        wideEncoding(bytes).map(wide -> new String(bytes, wide)).orElseGet(() -> narrow(bytes));
    if (content.indexOf('\0') >= 0) {
      throw new InputException(Position.of(name), "this is not a text file");
    }
    return new Text(name, content);
  }

  /** Returns the UTF-16 that some bytes begin in, with or without a byte-order mark, if they do. */
  public static Optional<Charset> wideEncoding(byte[] bytes) {
    if (bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == -2 && bytes[1] == -1))) {
      return Optional.of(UTF_16BE);
    }
    boolean little = bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == -1 && bytes[1] == -2));
    return little ? Optional.of(UTF_16LE) : Optional.empty();
  }

  /**
   * Decodes UTF-8 or, if the bytes are not that and have no mark that says so, Windows-1252. A
   * detector would change symbols in silence: of 360 short programs and tables in these encodings
   * and UTF-16, ICU4J misread 32 and juniversalchardet 140.
   */
  static String narrow(byte[] bytes) {
    String utf8 = new String(bytes, UTF_8);
    boolean sound = utf8.indexOf('\uFFFD') < 0 || Arrays.equals(utf8.getBytes(UTF_8), bytes);
    return sound || utf8.startsWith("\uFEFF")
        ? utf8
        : new String(bytes, Charset.forName("windows-1252"));
  }

  /** Returns the SHA-256 hash of the content, in hexadecimal. */
  public String sha256() {
    return DigestUtils.sha256Hex(content);
  }
}
