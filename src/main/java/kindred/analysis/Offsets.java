package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.term.Int;
import kindred.term.Term;

/**
 * Writes the cells that a move names as seen from the avatar, so that {@code (move 4 7)} is the
 * same move, {@code (move (OffsetFn 1 0))}, wherever it is one step to the right.
 */
final class Offsets {
  private static final String OFFSET = "OffsetFn";

  private final Map<String, List<Term>> cells;

  /** Takes the answers {@code (namesCell ACTION X Y)}, whose indexes count from 1. */
  Offsets(List<Term> answers) {
    cells = answers.stream().collect(Collectors.groupingBy(answer -> answer.arg(0).name()));
  }

  /**
   * Returns a sentence in which each move has the shape, though not the numbers, of its new form.
   */
  Term sentence(Term sentence) {
    UnaryOperator<Term> atom =
        a ->
            a.is("does", 2) || a.is("legal", 2)
                ? term(a.name(), a.arg(0), move(a.arg(1), List.of()))
                : a;
    return Rules.rule(
        atom.apply(Rules.head(sentence)),
        Rules.body(sentence).stream().map(l -> Rules.mapAtoms(l, atom)).toList());
  }

  /** Returns a move as seen from the coordinates of a cell, if any are given. */
  Term move(Term move, List<Term> from) {
    List<Term> args = new ArrayList<>(move.args());
    Set<Integer> dropped = new HashSet<>();
    for (Term answer : cells.getOrDefault(move.name(), List.of())) {
      int x = ((Int) answer.arg(1)).intValue() - 1;
      int y = ((Int) answer.arg(2)).intValue() - 1;
      if (Math.max(x, y) < args.size() && dropped.add(y)) {
        args.set(x, term(OFFSET, minus(move.arg(x), from, 0), minus(move.arg(y), from, 1)));
      }
    }
    return dropped.isEmpty()
        ? move
        : term(
            move.name(),
            IntStream.range(0, args.size())
                .filter(i -> !dropped.contains(i))
                .mapToObj(args::get)
                .toList());
  }

  private static Term minus(Term coordinate, List<Term> from, int axis) {
    return !from.isEmpty() && coordinate instanceof Int to && from.get(axis) instanceof Int origin
        ? new Int(to.value().subtract(origin.value()))
        : coordinate;
  }
}
