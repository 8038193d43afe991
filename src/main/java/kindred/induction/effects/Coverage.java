package kindred.induction.effects;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Literal;

/**
 * The bindings under which a clause fires in some transitions, as FOIL's positive and negative
 * tuples.
 */
public final class Coverage {
  /** A clause that fires more often than this in one transition is of no use. */
  private static final int MOST_BINDINGS = 400;

  private static final double CLAUSE_BITS = 1;

  /** One binding of the clause's variables. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and made by the million.
  record Tuple(int transition, int[] values, double worth) {
    int fact() {
      return values[Language.CONCLUSION];
    }

    long example() {
      return ((long) transition << 32) | fact();
    }
  }

  private final CandidateClause clause;
  private final List<Tuple> positives = new ArrayList<>();
  private final List<Tuple> negatives = new ArrayList<>();
  private final double exceptionBits;
  private double saved;
  private int wrong;
  private long signature;

  private Coverage(CandidateClause clause, double exceptionBits) {
    this.clause = clause;
    this.exceptionBits = exceptionBits;
  }

  /** Runs a clause on some transitions, unless it cannot be run or fires without measure. */
  static Optional<Coverage> of(
      CandidateClause clause, Language language, Evidence evidence, int[] transitions) {
    Optional<List<Literal>> order = language.ordered(clause.body());
    if (order.isEmpty()) {
      return Optional.empty();
    }
    CompiledQuery query = CompiledQuery.inOrder(order.get(), new BitSet(), clause.sorts().size());
    Coverage coverage = new Coverage(clause, evidence.exceptionBits());
    IntSet concluded = new IntOpenHashSet();
    for (int transition : transitions) {
      int[] bindings = {0};
      concluded.clear();
      Predicate<int[]> overflows =
          values -> {
            coverage.add(transition, values, evidence, concluded.add(values[Language.CONCLUSION]));
            return ++bindings[0] > MOST_BINDINGS;
          };
      if (query.find(evidence.transitions().get(transition), new int[0], overflows)) {
        return Optional.empty();
      }
    }
    return Optional.of(coverage);
  }

  private void add(int transition, int[] values, Evidence evidence, boolean isFirst) {
    Evidence.Verdict verdict = evidence.judge(transition, values[Language.CONCLUSION]);
    boolean isWrong = verdict == Evidence.Verdict.WRONG;
    double worth =
        isWrong || verdict == Evidence.Verdict.IDLE
            ? 0
            : evidence.worth(transition, values[Language.CONCLUSION]);
    if (isWrong || worth > 0) {
      Tuple tuple = new Tuple(transition, values.clone(), worth);
      (isWrong ? negatives : positives).add(tuple);
      wrong += isFirst && isWrong ? 1 : 0;
      saved += isFirst ? worth : 0;
      signature += HashCommon.murmurHash3(tuple.example());
    }
  }

  /** Returns the clause. */
  public CandidateClause clause() {
    return clause;
  }

  /** Returns the worth of the clause's right conclusions, in bits. */
  public double saved() {
    return saved;
  }

  /** Returns how many facts it concludes wrongly. */
  public int wrong() {
    return wrong;
  }

  List<Tuple> positives() {
    return positives;
  }

  List<Tuple> negatives() {
    return negatives;
  }

  /** Returns a hash of the conclusions, which clauses that fire alike share. */
  long signature() {
    return signature;
  }

  /** Returns the bits that the clause saves in a description of the changes. */
  double compression() {
    return saved - clause.bits() - exceptionBits * wrong;
  }

  /** Returns a guess at the compression once tests have ruled the wrong conclusions out. */
  double promise() {
    double tests = wrong == 0 ? 0 : 0.5 + 2 * log2(1 + wrong * Evidence.CHANGE_BITS / saved);
    return saved - clause.bits() - tests;
  }

  /** Returns the bits that the clause and its exceptions take, for each bit that it saves. */
  double price() {
    return (CLAUSE_BITS + clause.bits() + exceptionBits * wrong) / saved;
  }

  /** Returns what no further test can bring the price below. */
  double leastPrice() {
    return (CLAUSE_BITS + clause.bits() + (wrong == 0 ? 0 : 0.5)) / saved;
  }

  static double log2(double x) {
    return Math.log(x) / Math.log(2);
  }
}
