package kindred.go;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import kindred.go.advice.RangeCheck;
import kindred.go.advice.SourceGame;
import kindred.go.memory.SchemaLibrary;
import kindred.go.paper.PaperLibrary;
import kindred.io.Archives;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Version;

/** A library's file: a line that names the format and its version, and then a gzip stream. */
final class LibraryFile {
  private static final Version VERSION = new Version("Go library", 2);
  private static final String FORMAT = "Kindred Go library, version ";
  private static final Pattern HEADER = Pattern.compile(FORMAT + "(\\d{1,9})\n");
  private static final int MOST_GAMES = 1 << 22;

  private LibraryFile() {}

  static byte[] bytes(GoLibrary library) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes((FORMAT + VERSION.number() + "\n").getBytes(UTF_8));
    try (DataOutputStream out = new DataOutputStream(new Compressor(bytes))) {
      out.writeBoolean(library instanceof GoLibrary.Paper);
      out.writeUTF(library.credit());
      out.writeInt(library.sources().size());
      for (SourceGame source : library.sources()) {
        out.writeUTF(source.title());
        out.writeLong(source.fingerprint());
        out.writeByte(source.size());
      }
      if (library instanceof GoLibrary.Paper paper) {
        paper.memory().write(out);
      } else {
        ((GoLibrary.Full) library).memory().write(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static GoLibrary read(String name, byte[] bytes) {
    Matcher header = HEADER.matcher(new String(bytes, 0, Math.min(bytes.length, 64), ISO_8859_1));
    if (!header.lookingAt()) {
      throw new InputException(Position.of(name), "this is not a Go library; go learn makes one");
    }
    int version = VERSION.require(header.group(1), Position.of(name));
    byte[] content =
        Archives.decompress(name, Arrays.copyOfRange(bytes, header.end(), bytes.length));
    try {
      return read(new DataInputStream(new ByteArrayInputStream(content)), version);
    } catch (IOException | InputException e) {
      String cause = e instanceof EOFException ? "it ends too soon" : e.getMessage();
      throw new InputException(Position.of(name), "this library is damaged: " + cause, e);
    }
  }

  private static GoLibrary read(DataInputStream in, int version) throws IOException {
    boolean paper = in.readBoolean();
    String credit = in.readUTF();
    List<SourceGame> sources = new ArrayList<>();
    for (int left = RangeCheck.below(MOST_GAMES, in.readInt()); left > 0; left--) {
      sources.add(new SourceGame(in.readUTF(), in.readLong(), version == 1 ? 0 : in.readByte()));
    }
    return paper
        ? new GoLibrary.Paper(PaperLibrary.read(in, sources), credit)
        : new GoLibrary.Full(SchemaLibrary.read(in, sources, version), credit);
  }

  /** The columns hold small numbers in no order, in which looking for repeats only does harm. */
  private static final class Compressor extends GZIPOutputStream {
    Compressor(OutputStream out) throws IOException {
      super(out);
      def.setStrategy(Deflater.FILTERED);
    }
  }
}
