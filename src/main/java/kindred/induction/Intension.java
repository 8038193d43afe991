package kindred.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kindred.term.Term;
import kindred.term.Var;

/** A relation that Prolog computes. Each call is made once, and its answers are remembered. */
final class Intension implements Relation {
  /** After so many errors, a way of calling is given up. */
  private static final int MOST_ERRORS = 1000;

  private final Mode shape;
  private final Symbols symbols;
  private final Oracle oracle;
  private final Map<Tuple, Optional<int[][]>> memo = new ConcurrentHashMap<>();
  private final Map<Long, Integer> errors = new ConcurrentHashMap<>();

  Intension(Mode shape, Symbols symbols, Oracle oracle) {
    this.shape = shape;
    this.symbols = symbols;
    this.oracle = oracle;
  }

  @Override
  public Term goal(List<Term> values) {
    return shape.fill(values);
  }

  @Override
  public Index index(long bound) {
    return call -> {
      Optional<int[][]> known = memo.get(new Tuple(call));
      return (known != null ? known : ask(call.clone(), bound)).orElse(null);
    };
  }

  private Optional<int[][]> ask(int[] call, long bound) {
    if (errors.getOrDefault(bound, 0) >= MOST_ERRORS) {
      return Optional.empty();
    }
    List<Term> values = new ArrayList<>();
    for (int value : call) {
      values.add(value == Symbols.NONE ? new Var("V" + values.size()) : symbols.term(value));
    }
    Optional<int[][]> answers =
        oracle
            .answers(goal(values), bound)
            .filter(found -> found.stream().allMatch(Term::isGround))
            .map(found -> found.stream().map(this::tuple).toArray(int[][]::new));
    if (answers.isEmpty()) {
      errors.merge(bound, 1, Integer::sum);
    }
    memo.put(new Tuple(call), answers);
    return answers;
  }

  private int[] tuple(Term answer) {
    return symbols.ids(shape.match(answer).orElseThrow());
  }
}
