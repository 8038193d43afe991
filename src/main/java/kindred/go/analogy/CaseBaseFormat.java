package kindred.go.analogy;

import static kindred.go.analogy.GroupCase.SLOTS;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import kindred.go.advice.Columns;
import kindred.go.advice.RangeCheck;

/** The stored form of a {@link CaseBase}: a column for each field of its cases. */
public final class CaseBaseFormat {
  private static final int MOST_CASES = 1 << 20;
  private static final float WEIGHT_STEPS = 128;

  private CaseBaseFormat() {}

  /** Rounds the weights as they will be stored, so that a library advises alike once it is read. */
  public static void round(CaseBase base) {
    base.cases()
        .forEach(each -> each.weight = Math.round(each.weight * WEIGHT_STEPS) / WEIGHT_STEPS);
  }

  /** Writes the cases. */
  public static void write(CaseBase base, DataOutputStream out) throws IOException {
    List<ExpertCase> cases = base.cases();
    int count = cases.size();
    out.writeInt(count);
    Columns.write(count, i -> cases.get(i).game, out);
    Columns.write(count, i -> cases.get(i).move, out);
    Columns.write(count, i -> Columns.unsigned(cases.get(i).weight * WEIGHT_STEPS), out);
    Columns.write(count, i -> cases.get(i).structure.move, out);
    Columns.write(count, i -> cases.get(i).structure.links, out);
    for (int slot = 0; slot < SLOTS; slot++) {
      int at = slot;
      Columns.write(count, i -> cases.get(i).structure.packed(at), out);
    }
    for (int index = 0; index < Excerpt.BYTES; index++) {
      int at = index;
      Columns.write(count, i -> Byte.toUnsignedInt(cases.get(i).excerpt.bytes[at]), out);
    }
  }

  /** Reads the cases of a library of so many games. */
  public static CaseBase read(DataInputStream in, int games) throws IOException {
    int count = RangeCheck.below(MOST_CASES, in.readInt());
    long[] game = Columns.read(count, in);
    long[] move = Columns.read(count, in);
    long[] weights = Columns.read(count, in);
    GroupCase[] structures = readStructures(count, in);
    byte[][] excerpts = new byte[count][Excerpt.BYTES];
    for (int at = 0; at < Excerpt.BYTES; at++) {
      long[] column = Columns.read(count, in);
      for (int i = 0; i < count; i++) {
        excerpts[i][at] = (byte) column[i];
      }
    }
    CaseBase base = new CaseBase();
    for (int i = 0; i < count; i++) {
      Excerpt excerpt = new Excerpt(excerpts[i]);
      if (!excerpt.isSound()) {
        throw new IOException("a precedent is off its board");
      }
      ExpertCase expert =
          new ExpertCase(
              structures[i], excerpt, RangeCheck.below(games, (int) game[i]), (int) move[i]);
      expert.weight = Columns.signed(weights[i]) / WEIGHT_STEPS;
      base.add(expert);
    }
    return base;
  }

  private static GroupCase[] readStructures(int count, DataInputStream in) throws IOException {
    long[] moves = Columns.read(count, in);
    long[] links = Columns.read(count, in);
    long[][] groups = new long[SLOTS][];
    for (int slot = 0; slot < SLOTS; slot++) {
      groups[slot] = Columns.read(count, in);
    }
    GroupCase[] structures = new GroupCase[count];
    int[] packed = new int[SLOTS];
    for (int i = 0; i < count; i++) {
      for (int slot = 0; slot < SLOTS; slot++) {
        packed[slot] = (int) groups[slot][i];
      }
      structures[i] = new GroupCase((int) moves[i], packed, (int) links[i]);
    }
    return structures;
  }
}
