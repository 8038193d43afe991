package kindred.transfer.mapping;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Term;

/**
 * How one source maps onto the target, in real names.
 *
 * @param source the source game's name
 * @param similarity SME's score for the mapping, in percent of the cases' scores with themselves
 * @param pairs the corresponding symbols
 * @param losses what kept parts of the source's strategy from being carried over
 * @param base the source's elaborated case
 * @param target the target's
 */
public record Analogy(
    String source,
    int similarity,
    List<Pair> pairs,
    List<String> losses,
    List<Term> base,
    List<Term> target) {
  /**
   * Returns the analogy with some pairs, in the place of any that give their symbols other
   * partners. It is no longer declined.
   */
  public Analogy with(List<Pair> others) {
    List<Pair> news =
        others.stream()
            .filter(
                pair ->
                    pairs.stream()
                        .noneMatch(
                            old ->
                                old.source.equals(pair.source) && old.target.equals(pair.target)))
            .toList();
    Stream<Pair> kept =
        pairs.stream()
            .filter(
                old ->
                    news.stream()
                        .noneMatch(
                            pair ->
                                pair.source.equals(old.source) || pair.target.equals(old.target)));
    return new Analogy(
        source,
        similarity,
        Stream.concat(kept, news.stream())
            .sorted(Comparator.comparing(Pair::basis).thenComparing(Pair::source))
            .toList(),
        losses.stream().filter(loss -> !loss.equals(FarTransfer.DECLINED)).toList(),
        base,
        target);
  }

  /** The grounds on which two symbols correspond. */
  public enum Basis {
    /** They are things that play the same part in facts that correspond. */
    STRUCTURE,
    /** They are predicates with a near common ancestor, which head facts that correspond. */
    ASCENSION,
    /** They are predicates, and correspond as the entities that static analysis made of them. */
    METAMAPPING
  }

  /**
   * A symbol of the source and its partner in the target.
   *
   * @param order the source's argument, from 0, at each of the partner's places, or -1 where none
   *     goes; none if they agree
   * @param used whether the source's strategy mentions it
   * @param evidence the pairs of facts that the correspondence rests on, weightiest first
   */
  public record Pair(
      String source,
      String target,
      List<Integer> order,
      Basis basis,
      boolean used,
      List<List<Term>> evidence) {
    /**
     * Returns the partner, with the source's arguments by number if it takes them in another order.
     */
    public String partner() {
      return order.isEmpty()
          ? target
          : order.stream()
              .map(i -> i < 0 ? "_" : String.valueOf(i + 1))
              .collect(Collectors.joining(",", target + "(", ")"));
    }
  }
}
