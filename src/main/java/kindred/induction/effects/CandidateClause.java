package kindred.induction.effects;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import kindred.datalog.CompiledQuery;
import kindred.datalog.JoinOrder;
import kindred.datalog.Literal;

/**
 * The body of a clause that concludes the variable {@link Language#CONCLUSION}.
 *
 * @param sorts the sorts of each variable
 * @param bits the length of its description
 */
public record CandidateClause(List<Literal> body, LongList sorts, double bits) {
  /** Returns a clause whose variables may be of any sort. */
  public static CandidateClause of(List<Literal> body, double bits) {
    long[] sorts = new long[CompiledQuery.width(body)];
    Arrays.fill(sorts, Mode.ANY_SORT);
    return new CandidateClause(body, LongList.of(sorts), bits);
  }

  /** Returns this clause with one more condition, whose own variables are numbered after these. */
  CandidateClause and(Condition condition) {
    List<Literal> longer = new ArrayList<>(body);
    LongList all = new LongArrayList(sorts);
    longer.addAll(condition.literals(sorts.size()));
    all.addAll(condition.ownSorts());
    return new CandidateClause(longer, all, bits + condition.bits());
  }

  /** Returns the variables that have values once the body holds. */
  BitSet bound() {
    BitSet bound = new BitSet();
    body.forEach(literal -> bound.or(JoinOrder.after(literal, bound)));
    return bound;
  }
}
