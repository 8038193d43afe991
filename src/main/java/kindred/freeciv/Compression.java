package kindred.freeciv;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import kindred.io.Bytes;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import org.tukaani.xz.XZInputStream;

/** Opens a saved game that is plain or compressed, whatever its name says. */
final class Compression {
  private static final int MOST_BYTES = 64 << 20;
  private static final int MOST_DICTIONARY_KIB = 128 << 10;

  private Compression() {}

  static Text read(Path file) {
    byte[] stored = Bytes.read(file);
    if (begins(stored, "425a68") || begins(stored, "28b52ffd")) {
      throw new InputException(
          Position.of(file), "is compressed with bzip2 or zstd; unpack it, or use gzip or xz");
    }
    try (InputStream in = open(stored)) {
      byte[] plain = in.readNBytes(MOST_BYTES + 1);
      if (plain.length > MOST_BYTES) {
        throw new InputException(Position.of(file), "holds more than 64 MiB, which is the limit");
      }
      return Text.decode(file.toString(), plain);
    } catch (IOException e) {
      throw new InputException(Position.of(file), "cannot unpack: it is damaged or cut short", e);
    }
  }

  private static InputStream open(byte[] stored) throws IOException {
    InputStream in = new ByteArrayInputStream(stored);
    if (begins(stored, "1f8b")) {
      return new GZIPInputStream(in);
    }
    return begins(stored, "fd377a585a00") ? new XZInputStream(in, MOST_DICTIONARY_KIB) : in;
  }

  private static boolean begins(byte[] bytes, String magic) {
    byte[] start = HexFormat.of().parseHex(magic);
    return Arrays.equals(Arrays.copyOf(bytes, start.length), start);
  }
}
