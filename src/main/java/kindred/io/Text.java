package kindred.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A named text. However its file was saved, it has no byte-order mark and its lines end in LF. */
public record Text(String name, String content) {
  /** The size of the largest file that is read. */
  public static final int MAX_BYTES = 256 << 20;

  /** Normalises the byte-order mark and the line ends. */
  public Text {
    content = content.startsWith("\uFEFF") ? content.substring(1) : content;
    content = content.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Reads a file in UTF-8, UTF-16 or Windows-1252. */
  public static Text read(Path file) {
    return decode(file.toString(), Bytes.read(file));
  }

  /** Reads a file packed into the jar, such as {@code prolog/htn.pl}. */
  public static Text bundled(String name) {
    return decode(name, Bytes.bundled(name));
  }

  /** Reads a file or, for a path under {@code kb/} that does not exist, the bundled one. */
  public static Text readOrBundled(Path file) {
    return Bytes.bundledName(file).map(Text::bundled).orElseGet(() -> read(file));
  }

  /** Decodes the bytes of a text file. */
  public static Text decode(String name, byte[] bytes) {
    String content = decode(bytes);
    if (content.indexOf('\0') >= 0) {
      throw new InputException(Position.of(name), "this is not a text file");
    }
    return new Text(name, content);
  }

  private static String decode(byte[] bytes) {
    if (bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == -2 && bytes[1] == -1))) {
      return new String(bytes, UTF_16BE);
    }
    if (bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == -1 && bytes[1] == -2))) {
      return new String(bytes, UTF_16LE);
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }

  /** Returns the SHA-256 hash of the content, in hexadecimal. */
  public String sha256() {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(content.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
