package kindred.io;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Unpacks gzip, bzip2, xz, zstd and zip, which it knows by their content. Nothing can expand
 * without bound.
 */
public final class Archives {
  private static final long MOST_IN_A_ZIP = 1L << 30;
  private static final int MOST_DICTIONARY_KIB = 128 << 10;
  private static final Pattern OFFICE_PART =
      Pattern.compile("\\[Content_Types]\\.xml|mimetype|Index/.*\\.iwa");

  private static final Set<String> FORMATS =
      Set.of(
          CompressorStreamFactory.GZIP,
          CompressorStreamFactory.BZIP2,
          CompressorStreamFactory.XZ,
          CompressorStreamFactory.ZSTANDARD);

  private Archives() {}

  /** Returns a file's content, given its bytes: the one file in it, if it is an archive. */
  public static byte[] unpack(Path file, byte[] bytes) {
    Signature kind = Signature.of(bytes);
    if (!kind.refusal.isEmpty()) {
      throw new InputException(Position.of(file), kind.refusal);
    }
    return ZipArchiveInputStream.matches(bytes, bytes.length)
        ? onlyFile(file, bytes)
        : decompress(file.toString(), bytes);
  }

  /** Unpacks gzip, bzip2, xz or zstd, and returns any other bytes as they are. */
  public static byte[] decompress(String name, byte[] bytes) {
    String format = format(bytes);
    if (!FORMATS.contains(format)) {
      return bytes;
    }
    try {
      return drain(
          name,
          new CompressorStreamFactory(true, MOST_DICTIONARY_KIB)
              .createCompressorInputStream(format, new ByteArrayInputStream(bytes)));
    } catch (IOException e) {
      throw damaged(name, e);
    }
  }

  private static String format(byte[] bytes) {
    try {
      return CompressorStreamFactory.detect(new ByteArrayInputStream(bytes));
    } catch (CompressorException notPacked) {
      return "";
    }
  }

  /** Hands over the name and content of each wanted file in a zip, in order of name. */
  public static void forEachInZip(
      Path file, Predicate<String> wanted, BiConsumer<String, byte[]> action) {
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      List<ZipArchiveEntry> entries =
          files(zip).filter(entry -> wanted.test(entry.getName())).toList();
      requireWithinLimit(file, entries.stream().mapToLong(ZipArchiveEntry::getSize).sum());
      long unpacked = 0; // The sizes that an archive declares may be false.
      for (ZipArchiveEntry entry : entries) {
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

  private static byte[] onlyFile(Path file, byte[] bytes) {
    try (ZipFile zip = open(bytes)) {
      List<ZipArchiveEntry> entries = files(zip).toList();
      if (entries.stream().map(ZipArchiveEntry::getName).anyMatch(OFFICE_PART.asMatchPredicate())) {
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

  private static ZipFile open(byte[] bytes) throws IOException {
    return ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
  }

  private static Stream<ZipArchiveEntry> files(ZipFile zip) {
    return Collections.list(zip.getEntries()).stream()
        .filter(entry -> !entry.isDirectory() && !Folders.isLitter(entry.getName()))
        .sorted(Comparator.comparing(ZipArchiveEntry::getName));
  }

  private static byte[] content(Path file, ZipFile zip, ZipArchiveEntry entry) throws IOException {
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
