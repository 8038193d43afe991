package kindred.go.memory;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.advice.Source;
import kindred.go.advice.Stored;
import kindred.go.cases.Feature;
import kindred.go.cases.Form;
import kindred.term.SExpressions;
import kindred.term.Term;

/**
 * The stored form of a schema library: its forms, its pool in order of key, and its nets. Numbers
 * are written a column at a time, and a column a byte at a time, which compresses far better.
 */
final class LibraryFormat {
  private static final float POOL_STEPS = 64;
  private static final float NET_STEPS = 1024;
  private static final int MOST_ENTRIES = 1 << 26;
  private static final int MOST_NETS = 1 << 16;

  private LibraryFormat() {}

  /** Rounds a schema's weight as it will be stored. */
  static float poolWeight(float weight) {
    return Math.round(weight * POOL_STEPS) / POOL_STEPS;
  }

  /** Rounds a leaf's weight as it will be stored. */
  static float netWeight(float weight) {
    return Math.round(weight * NET_STEPS) / NET_STEPS;
  }

  static void write(SchemaLibrary library, DataOutputStream out) throws IOException {
    List<String> forms = library.forms.all.stream().map(form -> form.term().toString()).toList();
    writeTexts(library.forms.features, out);
    writeTexts(forms.subList(0, library.forms.reminding), out);
    writeTexts(forms.subList(library.forms.reminding, forms.size()), out);
    writePool(library.pool, out);
    writeTexts(Net.FEATURES.stream().map(Feature::word).toList(), out);
    writeNets(library.nets, out);
  }

  static SchemaLibrary read(DataInputStream in, List<Source> sources) throws IOException {
    List<String> features = readTexts(in);
    List<Term> reminding = readTexts(in).stream().map(SExpressions::parse).toList();
    List<Term> matching = readTexts(in).stream().map(SExpressions::parse).toList();
    Forms forms = new Forms(reminding, matching, features);
    Pool pool = readPool(in, sources.size());
    return new SchemaLibrary(sources, forms, pool, readNets(in, readTexts(in), sources.size()));
  }

  private static void writePool(Pool pool, DataOutputStream out) throws IOException {
    int[] slots = pool.sortedSlots();
    long[] keys = Arrays.stream(slots).mapToLong(pool::key).toArray();
    int count = keys.length;
    out.writeInt(count);
    writeColumn(count, i -> keys[i] - (i == 0 ? 0 : keys[i - 1]), out);
    writeColumn(count, i -> unsigned(pool.weight(slots[i]) * POOL_STEPS), out);
    writeColumn(count, i -> pool.cases(slots[i]), out);
    writeOccasions(count, i -> pool.precedent(slots[i]), out);
  }

  private static Pool readPool(DataInputStream in, int games) throws IOException {
    int count = Stored.below(MOST_ENTRIES, in.readInt());
    long[] keys = readColumn(count, in);
    long[] weights = readColumn(count, in);
    long[] cases = readColumn(count, in);
    int[] precedents = readOccasions(count, games, in);
    Pool pool = new Pool(count);
    long key = 0;
    for (int i = 0; i < count; i++) {
      key += keys[i];
      int slot = pool.add(key, 0);
      pool.count(slot, 1 + Stored.below(Pool.MOST_CASES, (int) cases[i] - 1), precedents[i]);
      pool.weigh(slot, signed(weights[i]) / POOL_STEPS, 0);
    }
    return pool;
  }

  private static void writeNets(List<Net> nets, DataOutputStream out) throws IOException {
    int count = nets.size() * Net.LEAVES;
    IntFunction<Net> net = i -> nets.get(i / Net.LEAVES);
    out.writeInt(nets.size());
    writeColumn(count, i -> net.apply(i).features()[i % Net.LEAVES], out);
    writeColumn(count, i -> net.apply(i).limits()[i % Net.LEAVES], out);
    writeColumn(count, i -> unsigned(net.apply(i).weights()[i % Net.LEAVES] * NET_STEPS), out);
    writeColumn(count, i -> net.apply(i).cases()[i % Net.LEAVES], out);
    writeOccasions(count, i -> net.apply(i).precedents()[i % Net.LEAVES], out);
  }

  private static List<Net> readNets(DataInputStream in, List<String> names, int games)
      throws IOException {
    int[] known =
        names.stream()
            .mapToInt(Net.FEATURES.stream().map(Feature::word).toList()::indexOf)
            .toArray();
    int count = Stored.below(MOST_NETS, in.readInt()) * Net.LEAVES;
    long[] features = readColumn(count, in);
    long[] limits = readColumn(count, in);
    long[] weights = readColumn(count, in);
    long[] cases = readColumn(count, in);
    int[] precedents = readOccasions(count, games, in);
    List<Net> nets = Stream.generate(Net::blank).limit(count / Net.LEAVES).toList();
    for (int i = 0; i < count; i++) {
      Net net = nets.get(i / Net.LEAVES);
      int node = i % Net.LEAVES;
      int feature = known[Stored.below(known.length, (int) features[i])];
      net.features()[node] = (byte) Stored.below(Net.FEATURES.size(), feature);
      net.limits()[node] = (byte) Stored.below(Net.MOST_VALUE + 1, (int) limits[i]);
      net.weights()[node] = signed(weights[i]) / NET_STEPS;
      net.cases()[node] = (int) cases[i];
      net.precedents()[node] = precedents[i];
    }
    return nets;
  }

  private static void writeOccasions(int count, IntUnaryOperator occasion, DataOutputStream out)
      throws IOException {
    writeColumn(count, i -> Occasion.game(occasion.applyAsInt(i)), out);
    writeColumn(count, i -> Occasion.move(occasion.applyAsInt(i)), out);
  }

  private static int[] readOccasions(int count, int games, DataInputStream in) throws IOException {
    long[] game = readColumn(count, in);
    long[] move = readColumn(count, in);
    int[] occasions = new int[count];
    for (int i = 0; i < count; i++) {
      occasions[i] = Occasion.of(Stored.below(games, (int) game[i]), Occasion.move((int) move[i]));
    }
    return occasions;
  }

  private static void writeColumn(int count, IntToLongFunction value, DataOutputStream out)
      throws IOException {
    long[] values = IntStream.range(0, count).mapToLong(value).toArray();
    int bits = Long.SIZE - Long.numberOfLeadingZeros(Arrays.stream(values).max().orElse(0));
    out.writeByte(bits);
    byte[] bytes = new byte[count];
    for (int shift = 0; shift < bits; shift += Byte.SIZE) {
      for (int i = 0; i < count; i++) {
        bytes[i] = (byte) (values[i] >>> shift);
      }
      out.write(bytes);
    }
  }

  private static long[] readColumn(int count, DataInputStream in) throws IOException {
    int bits = Stored.below(Form.KEY_BITS + 1, in.readByte());
    long[] values = new long[count];
    byte[] bytes = new byte[count];
    for (int shift = 0; shift < bits; shift += Byte.SIZE) {
      in.readFully(bytes);
      for (int i = 0; i < count; i++) {
        values[i] |= Byte.toUnsignedLong(bytes[i]) << shift;
      }
    }
    return values;
  }

  private static void writeTexts(List<String> texts, DataOutputStream out) throws IOException {
    out.writeShort(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  private static List<String> readTexts(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      texts.add(in.readUTF());
    }
    return texts;
  }

  /** Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3. */
  private static long unsigned(float whole) {
    long number = (long) whole;
    return (number << 1) ^ (number >> (Long.SIZE - 1));
  }

  private static long signed(long number) {
    return (number >>> 1) ^ -(number & 1);
  }
}
