package kindred.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import kindred.io.Archives;
import kindred.io.AtomicFiles;
import kindred.io.InputException;

/**
 * What Jazzer calls; {@code fuzz/run} starts it. Whatever a file holds, its reader must return, or
 * throw an {@link InputException}.
 */
public final class Fuzzer {
  /** An input that begins with this is a list of {@link Edits}; any other is the file itself. */
  private static final byte EDITED = 1;

  private static final int EDITED_SEEDS = 100;

  private static Format format;
  private static Path file;

  private Fuzzer() {}

  /** Writes a folder of seeds for each format, and one of archives. */
  public static void main(String[] args) throws IOException {
    Path corpus = Path.of(args[0]);
    for (Format each : Format.values()) {
      AtomicFiles.write(
          corpus.resolve(each.name()).resolve("sample"),
          each.isText() ? each.sample() : unpackedLibrary(each.sample()));
      Random random = new Random(1);
      for (int i = 0; each.isText() && i < EDITED_SEEDS; i++) {
        byte[] edits = new byte[1 + Edits.BYTES_EACH * (1 + i % 2)];
        random.nextBytes(edits);
        edits[0] = EDITED;
        Files.write(corpus.resolve(each.name()).resolve("edited-" + i), edits);
      }
    }
    for (Variant packed :
        List.of(Variant.GZIP, Variant.XZ, Variant.ZIP_FROM_MACOS, Variant.UTF_16)) {
      AtomicFiles.write(corpus.resolve("ARCHIVE").resolve(packed.name()), packed.of("(;B[aa])"));
    }
  }

  /** A checksum would turn away every change to a library, so its seed has none. */
  static byte[] unpackedLibrary(byte[] library) {
    int body = new String(library, ISO_8859_1).indexOf('\n') + 1;
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    plain.write(library, 0, body);
    plain.writeBytes(
        Archives.decompress("library", Arrays.copyOfRange(library, body, library.length)));
    return plain.toByteArray();
  }

  /** Takes the name of a format, and a scratch folder. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    format = args[0].equals("ARCHIVE") ? Format.SGF : Format.valueOf(args[0]);
    file = format.placeIn(Path.of(args[1]));
    format.read(file, format.sample());
  }

  /**
   * Reads one input. GTP's loadsgf is left out, since it would search any folder that it is told.
   */
  public static void fuzzerTestOneInput(byte[] given) throws IOException {
    byte[] input =
        given.length > 0 && given[0] == EDITED
            ? Edits.apply(
                    new String(format.sample(), UTF_8), ByteBuffer.wrap(given, 1, given.length - 1))
                .getBytes(UTF_8)
            : given;
    if (format == Format.GTP
        && new String(input, ISO_8859_1).replaceAll("[^a-z]", "").contains("loadsgf")) {
      return;
    }
    try {
      format.read(file, input);
    } catch (InputException refused) {
      // This is how a reader should fail.
    } catch (RuntimeException | Error finding) {
      Files.write(
          file.resolveSibling("finding-" + Integer.toHexString(Arrays.hashCode(input))), input);
      throw finding;
    }
  }
}
