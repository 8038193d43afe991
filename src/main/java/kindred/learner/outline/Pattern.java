package kindred.learner.outline;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Term;

/** A form, and for each of its places the number of the move's object that stands there, from 0. */
record Pattern(Term form, List<Integer> objects) {
  /** Returns each way to say a fact of nothing but a move's objects. */
  static List<Pattern> of(Instance fact, Instance move) {
    List<List<Integer>> ways = List.of(List.of());
    for (Term value : fact.args()) {
      ways =
          ways.stream()
              .flatMap(
                  way ->
                      IntStream.range(0, move.args().size())
                          .filter(i -> move.args().get(i).equals(value))
                          .mapToObj(i -> Stream.concat(way.stream(), Stream.of(i)).toList()))
              .toList();
    }
    return ways.stream().map(way -> new Pattern(fact.form(), way)).toList();
  }

  /** Returns the fact that it says of a move. */
  Instance instance(Instance move) {
    return new Instance(form, objects.stream().map(move.args()::get).toList());
  }
}
