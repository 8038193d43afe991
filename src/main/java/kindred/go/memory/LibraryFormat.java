package kindred.go.memory;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import kindred.go.advice.Columns;
import kindred.go.advice.RangeCheck;
import kindred.go.advice.SourceGame;
import kindred.go.analogy.CaseBase;
import kindred.go.analogy.CaseBaseFormat;
import kindred.go.cases.Feature;
import kindred.term.SExpressions;
import kindred.term.Term;

/**
 * The stored form of a schema library: its forms, its table in order of key, its trees and, since
 * version 2, its precedents.
 */
final class LibraryFormat {
  private static final float SCHEMA_STEPS = 64;
  private static final float TREE_STEPS = 1024;
  private static final int MOST_ENTRIES = 1 << 26;
  private static final int MOST_TREES = 1 << 16;

  private LibraryFormat() {}

  /** Rounds a schema's weight as it will be stored. */
  static float schemaWeight(float weight) {
    return Math.round(weight * SCHEMA_STEPS) / SCHEMA_STEPS;
  }

  /** Rounds a leaf's weight as it will be stored. */
  static float leafWeight(float weight) {
    return Math.round(weight * TREE_STEPS) / TREE_STEPS;
  }

  static void write(SchemaLibrary library, DataOutputStream out) throws IOException {
    List<String> forms = library.forms.all.stream().map(form -> form.term().toString()).toList();
    writeTexts(library.forms.features, out);
    writeTexts(forms.subList(0, library.forms.reminding), out);
    writeTexts(forms.subList(library.forms.reminding, forms.size()), out);
    writeTable(library.table, out);
    writeTexts(DecisionTree.FEATURES.stream().map(Feature::word).toList(), out);
    writeTrees(library.trees, out);
    CaseBaseFormat.write(library.precedents, out);
  }

  static SchemaLibrary read(DataInputStream in, List<SourceGame> sources, int version)
      throws IOException {
    List<String> features = readTexts(in);
    List<Term> reminding = readTexts(in).stream().map(SExpressions::parse).toList();
    List<Term> matching = readTexts(in).stream().map(SExpressions::parse).toList();
    Forms forms = new Forms(reminding, matching, features);
    SchemaTable table = readTable(in, sources.size());
    List<DecisionTree> trees = readTrees(in, readTexts(in), sources.size());
    CaseBase precedents = version == 1 ? new CaseBase() : CaseBaseFormat.read(in, sources.size());
    return new SchemaLibrary(sources, forms, table, precedents, trees);
  }

  private static void writeTable(SchemaTable table, DataOutputStream out) throws IOException {
    int[] slots = table.sortedSlots();
    long[] keys = Arrays.stream(slots).mapToLong(table::key).toArray();
    int count = keys.length;
    out.writeInt(count);
    Columns.write(count, i -> keys[i] - (i == 0 ? 0 : keys[i - 1]), out);
    Columns.write(count, i -> Columns.unsigned(table.weight(slots[i]) * SCHEMA_STEPS), out);
    Columns.write(count, i -> table.cases(slots[i]), out);
    writeMoveIds(count, i -> table.precedent(slots[i]), out);
  }

  private static SchemaTable readTable(DataInputStream in, int games) throws IOException {
    int count = RangeCheck.below(MOST_ENTRIES, in.readInt());
    long[] keys = Columns.read(count, in);
    long[] weights = Columns.read(count, in);
    long[] cases = Columns.read(count, in);
    int[] precedents = readMoveIds(count, games, in);
    SchemaTable table = new SchemaTable(count);
    long key = 0;
    for (int i = 0; i < count; i++) {
      key += keys[i];
      int slot = table.add(key, 0);
      table.count(
          slot, 1 + RangeCheck.below(SchemaTable.MOST_CASES, (int) cases[i] - 1), precedents[i]);
      table.weigh(slot, Columns.signed(weights[i]) / SCHEMA_STEPS, 0);
    }
    return table;
  }

  private static void writeTrees(List<DecisionTree> trees, DataOutputStream out)
      throws IOException {
    int count = trees.size() * DecisionTree.LEAVES;
    IntFunction<DecisionTree> tree = i -> trees.get(i / DecisionTree.LEAVES);
    out.writeInt(trees.size());
    Columns.write(count, i -> tree.apply(i).features()[i % DecisionTree.LEAVES], out);
    Columns.write(count, i -> tree.apply(i).limits()[i % DecisionTree.LEAVES], out);
    Columns.write(
        count,
        i -> Columns.unsigned(tree.apply(i).weights()[i % DecisionTree.LEAVES] * TREE_STEPS),
        out);
    Columns.write(count, i -> tree.apply(i).cases()[i % DecisionTree.LEAVES], out);
    writeMoveIds(count, i -> tree.apply(i).precedents()[i % DecisionTree.LEAVES], out);
  }

  private static List<DecisionTree> readTrees(DataInputStream in, List<String> names, int games)
      throws IOException {
    int[] known =
        names.stream()
            .mapToInt(DecisionTree.FEATURES.stream().map(Feature::word).toList()::indexOf)
            .toArray();
    int count = RangeCheck.below(MOST_TREES, in.readInt()) * DecisionTree.LEAVES;
    long[] features = Columns.read(count, in);
    long[] limits = Columns.read(count, in);
    long[] weights = Columns.read(count, in);
    long[] cases = Columns.read(count, in);
    int[] precedents = readMoveIds(count, games, in);
    List<DecisionTree> trees =
        Stream.generate(DecisionTree::blank).limit(count / DecisionTree.LEAVES).toList();
    for (int i = 0; i < count; i++) {
      DecisionTree tree = trees.get(i / DecisionTree.LEAVES);
      int node = i % DecisionTree.LEAVES;
      int feature = known[RangeCheck.below(known.length, (int) features[i])];
      tree.features()[node] = (byte) RangeCheck.below(DecisionTree.FEATURES.size(), feature);
      tree.limits()[node] = (byte) RangeCheck.below(DecisionTree.MOST_VALUE + 1, (int) limits[i]);
      tree.weights()[node] = Columns.signed(weights[i]) / TREE_STEPS;
      tree.cases()[node] = (int) cases[i];
      tree.precedents()[node] = precedents[i];
    }
    return trees;
  }

  private static void writeMoveIds(int count, IntUnaryOperator moveId, DataOutputStream out)
      throws IOException {
    Columns.write(count, i -> MoveId.game(moveId.applyAsInt(i)), out);
    Columns.write(count, i -> MoveId.move(moveId.applyAsInt(i)), out);
  }

  private static int[] readMoveIds(int count, int games, DataInputStream in) throws IOException {
    long[] game = Columns.read(count, in);
    long[] move = Columns.read(count, in);
    int[] moveIds = new int[count];
    for (int i = 0; i < count; i++) {
      moveIds[i] = MoveId.of(RangeCheck.below(games, (int) game[i]), MoveId.move((int) move[i]));
    }
    return moveIds;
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
}
