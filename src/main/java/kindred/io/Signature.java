package kindred.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of file that are refused by name, each known by its first bytes. */
enum Signature {
  OTHER_ARCHIVE(
      "7z\\xBC\\xAF|Rar!\\x1A",
      "this is packed with 7z or rar; unpack it, or use gzip, bzip2, xz, zstd or zip"),
  OFFICE(
      "\\xD0\\xCF\\x11\\xE0", "this is a spreadsheet or a document; save it as CSV or plain text"),
  RICH_TEXT("\\{\\\\rtf1|%PDF-\\d", "this is rich text or PDF; save it as plain text"),
  WEB_PAGE("(?i)\\s*<(!DOCTYPE )?html", "this is a web page; download the raw file instead"),
  POINTER("version https://git-lfs", "this is a Git LFS pointer; get the file with git lfs pull"),
  PLAIN("", "");

  private static final int LENGTH = 64;

  private final String start;

  /** Why such a file is not read; empty if it is. */
  final String refusal;

  Signature(String start, String refusal) {
    this.start = start;
    this.refusal = refusal;
  }

  static Signature of(byte[] bytes) {
    String head = new String(bytes, 0, Math.min(bytes.length, LENGTH), ISO_8859_1);
    return Stream.of(values())
        .filter(kind -> Pattern.compile(kind.start).matcher(head).lookingAt())
        .findFirst()
        .orElseThrow();
  }
}
