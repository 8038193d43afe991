package kindred.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.tukaani.xz.XZInputStream;

/** Unpacks gzip, xz and zip, which it knows by their content. Nothing can expand without bound. */
public final class Archives {
  private static final long MOST_IN_A_ZIP = 1L << 30;
  private static final int MOST_DICTIONARY_KIB = 128 << 10;
  private static final Pattern OFFICE_PART =
      Pattern.compile("\\[Content_Types]\\.xml|mimetype|Index/.*\\.iwa");

  private Archives() {}

  /** Returns a file's content, given its bytes: the one file in it, if it is an archive. */
  public static byte[] unpack(Path file, byte[] bytes) {
    Signature kind = Signature.of(bytes);
    if (!kind.refusal.isEmpty()) {
      throw new InputException(Position.of(file), kind.refusal);
    }
    return kind == Signature.ZIP ? onlyFile(file) : decompress(file.toString(), bytes);
  }

  /** Unpacks gzip or xz, and returns any other bytes as they are. */
  public static byte[] decompress(String name, byte[] bytes) {
    InputStream in = new ByteArrayInputStream(bytes);
    try {
      return switch (Signature.of(bytes)) {
        case GZIP -> drain(name, new GZIPInputStream(in, 1 << 16));
        case XZ -> drain(name, new XZInputStream(in, MOST_DICTIONARY_KIB));
        default -> bytes;
      };
    } catch (IOException e) {
      throw damaged(name, e);
    }
  }

  /** Hands over the name and content of each wanted file in a zip, in order of name. */
  public static void forEachInZip(
      Path file, Predicate<String> wanted, BiConsumer<String, byte[]> action) {
    try (ZipFile zip = open(file)) {
      List<? extends ZipEntry> entries =
          files(zip).filter(entry -> wanted.test(entry.getName())).toList();
      requireWithinLimit(file, entries.stream().mapToLong(ZipEntry::getSize).sum());
      long unpacked = 0; // The sizes that an archive declares may be false.
      for (ZipEntry entry : entries) {
        byte[] content = content(file, zip, entry);
        unpacked += content.length;
        requireWithinLimit(file, unpacked);
        action.accept(entry.getName(), content);
      }
    } catch (IOException e) {
      throw damaged(file.toString(), e);
    }
  }

  private static void requireWithinLimit(Path zip, long unpacked) {
    if (unpacked > MOST_IN_A_ZIP) {
      throw new InputException(Position.of(zip), "unpacks to more than the limit of 1 GiB in all");
    }
  }

  private static byte[] onlyFile(Path file) {
    try (ZipFile zip = open(file)) {
      List<? extends ZipEntry> entries = files(zip).toList();
      if (entries.stream().map(ZipEntry::getName).anyMatch(OFFICE_PART.asMatchPredicate())) {
        throw new InputException(Position.of(file), Signature.OFFICE.refusal);
      }
      if (entries.size() != 1) {
        throw new InputException(
            Position.of(file), "this zip holds " + entries.size() + " files, not one; unpack it");
      }
      return content(file, zip, entries.get(0));
    } catch (IOException e) {
      throw damaged(file.toString(), e);
    }
  }

  private static ZipFile open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new InputException(Position.of(file), "a zip must be a file on disk, not a pipe");
    }
    try {
      return new ZipFile(file.toFile(), UTF_8);
    } catch (ZipException otherNames) {
      return new ZipFile(file.toFile(), ISO_8859_1); // Latin-1 accepts any name.
    }
  }

  private static Stream<? extends ZipEntry> files(ZipFile zip) throws IOException {
    try {
      return zip.stream()
          .filter(entry -> !entry.isDirectory() && !Folders.isLitter(entry.getName()))
          .sorted(Comparator.comparing(ZipEntry::getName))
          .toList()
          .stream();
    } catch (IllegalArgumentException e) {
      throw new IOException("the comment of an entry is malformed", e);
    }
  }

  private static byte[] content(Path file, ZipFile zip, ZipEntry entry) throws IOException {
    byte[] content = drain(file.toString(), zip.getInputStream(entry));
    CRC32 sum = new CRC32();
    sum.update(content);
    if (sum.getValue() != entry.getCrc()) {
      throw new ZipException("wrong checksum for " + entry.getName());
    }
    return content;
  }

  private static byte[] drain(String name, InputStream packed) throws IOException {
    try (packed) {
      byte[] content = packed.readNBytes(Bytes.LIMIT);
      if (packed.read() >= 0) { // Reaching the end also checks the checksum.
        throw new InputException(Position.of(name), "unpacks to more than the limit of 256 MiB");
      }
      return content;
    }
  }

  private static InputException damaged(String name, IOException e) {
    String cause = e instanceof EOFException ? "" : " (" + Faults.describe(e) + ")";
    return new InputException(
        Position.of(name), "cannot unpack: it is damaged or cut short" + cause, e);
  }
}
