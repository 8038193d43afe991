package kindred.induction.synthesis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.IndexedRelation;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.HypothesisLanguage.Usage;

/**
 * Orders a body for goals whose outputs are given. Where a literal can be run backwards, the output
 * is taken apart before the recursive call, which is then ground too. A program that would compute
 * exponentially many answers is thus checked against one in linear time.
 */
final class Inversion {
  private static final int TRIALS = 12;
  private static final int MOST_ANSWERS = 64;
  private static final int MOST_INPUTS = 4;

  private final Map<IndexedRelation, List<Long>> forwards = new HashMap<>();
  private final Map<IndexedRelation, List<Long>> backwards = new HashMap<>();

  Inversion(List<Usage> usages, ValuePools pools) {
    for (Usage usage : usages) {
      long inputs = maskOf(usage.inputs);
      long all = (1L << usage.types.length) - 1;
      forwards.computeIfAbsent(usage.relation, unused -> new ArrayList<>()).add(inputs);
      boolean tried = usage.outputs.length > 0 && usage.inputs.length <= MOST_INPUTS;
      for (long free = inputs; tried && free != 0; free = (free - 1) & inputs) {
        if (recovers(usage.relation, all & ~free, ValuePools.spread(pools.tuples(usage), TRIALS))) {
          backwards.computeIfAbsent(usage.relation, unused -> new ArrayList<>()).add(all & ~free);
        }
      }
    }
  }

  private static long maskOf(int[] places) {
    return IntStream.of(places).mapToLong(place -> 1L << place).sum();
  }

  /** Tells whether each of some tuples is among the few answers that its given places lead to. */
  private static boolean recovers(IndexedRelation relation, long given, List<int[]> tuples) {
    int[] places = BitSet.valueOf(new long[] {given}).stream().toArray();
    for (int[] tuple : tuples) {
      int[][] answers = relation.probe(ValuePools.keep(tuple, places));
      if (answers == null
          || answers.length > MOST_ANSWERS
          || Stream.of(answers).noneMatch(answer -> Arrays.equals(answer, tuple))) {
        return false;
      }
    }
    return !tuples.isEmpty();
  }

  /** Returns a body in its order for ground goals. Calls of learned predicates are put off. */
  List<BodyLiteral> order(List<BodyLiteral> body, ModeDeclaration head) {
    if (head.placesOf(ModeDeclaration.Role.INPUT).length == head.arity()) {
      return body;
    }
    List<BodyLiteral> waiting = new ArrayList<>(body);
    List<BodyLiteral> ordered = new ArrayList<>(body.size());
    int bound = (1 << head.arity()) - 1;
    while (!waiting.isEmpty()) {
      int next = firstCallable(waiting, bound, forwards);
      next = next < 0 ? firstCallable(waiting, bound, backwards) : next;
      BodyLiteral literal = waiting.remove(Math.max(0, next));
      ordered.add(literal);
      bound |= TypedClause.variablesOf(literal);
    }
    return ordered;
  }

  private static int firstCallable(
      List<BodyLiteral> literals, int bound, Map<IndexedRelation, List<Long>> ways) {
    for (int i = 0; i < literals.size(); i++) {
      BodyLiteral literal = literals.get(i);
      long given = 0;
      for (int place = 0; place < literal.args.length; place++) {
        int arg = literal.args[place];
        given |= !BodyLiteral.isVariable(arg) || (bound & (1 << arg)) != 0 ? 1L << place : 0;
      }
      for (long needed : ways.getOrDefault(literal.relation, List.of())) {
        if ((needed & ~given) == 0) {
          return i;
        }
      }
    }
    return -1;
  }
}
