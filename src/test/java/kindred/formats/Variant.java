package kindred.formats;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** The ways in which people and their programs save one and the same text. */
enum Variant {
  BYTE_ORDER_MARK,
  CRLF,
  CR,
  UTF_16,
  UTF_16_BIG_ENDIAN,
  WINDOWS_1252,
  NO_FINAL_NEWLINE,
  BLANK_LINES_AROUND,
  TRAILING_SPACES,
  CTRL_Z,
  GZIP,
  XZ,
  ZIP_FROM_MACOS;

  boolean isPacked() {
    return compareTo(GZIP) >= 0;
  }

  byte[] of(String text) throws IOException {
    return switch (this) {
      case BYTE_ORDER_MARK -> ("\uFEFF" + text).getBytes(UTF_8);
      case CRLF -> text.replace("\n", "\r\n").getBytes(UTF_8);
      case CR -> text.replace('\n', '\r').getBytes(UTF_8);
      case UTF_16 -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE);
      case UTF_16_BIG_ENDIAN -> ("\uFEFF" + text).getBytes(UTF_16BE);
      case WINDOWS_1252 -> text.getBytes(Charset.forName("windows-1252"));
      case NO_FINAL_NEWLINE -> text.stripTrailing().getBytes(UTF_8);
      case BLANK_LINES_AROUND -> ("\n \n" + text + "\n\t\n").getBytes(UTF_8);
      case TRAILING_SPACES -> text.replaceAll("(?<=[^a-z])\n", "  \n").getBytes(UTF_8);
      case CTRL_Z -> (text + "\u001A").getBytes(UTF_8);
      case GZIP, XZ -> compressed(text);
      case ZIP_FROM_MACOS ->
          zip(
              "my files/",
              "",
              "my files/.DS_Store",
              "\0",
              "my files/café",
              text,
              "__MACOSX/my files/._café",
              "\0");
    };
  }

  private byte[] compressed(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        this == GZIP
            ? new GZIPOutputStream(bytes)
            : new XZOutputStream(bytes, new LZMA2Options(0))) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  /** Returns a zip of some files, given as name, content, name, content. */
  static byte[] zip(String... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (int i = 0; i < files.length; i += 2) {
        out.putNextEntry(new ZipEntry(files[i]));
        out.write(files[i + 1].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
