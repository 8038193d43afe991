package kindred.go.advice;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Stores a column of numbers a byte at a time, the low bytes first, which compresses well. */
public final class Columns {
  private static final int MOST_BITS = 40;

  private Columns() {}

  /** Writes so many numbers, none negative. */
  public static void write(int count, IntToLongFunction value, DataOutputStream out)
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

  /** Reads so many numbers. */
  public static long[] read(int count, DataInputStream in) throws IOException {
    int bits = RangeCheck.below(MOST_BITS + 1, in.readByte());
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

  /** Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3. */
  public static long unsigned(float whole) {
    long number = (long) whole;
    return (number << 1) ^ (number >> (Long.SIZE - 1));
  }

  /** Undoes {@link #unsigned}. */
  public static long signed(long number) {
    return (number >>> 1) ^ -(number & 1);
  }
}
