package kindred.analogy;

import java.util.Set;
import java.util.function.Predicate;
import kindred.term.Term;

/**
 * A constraint on what may correspond. An item is an entity, an expression or, as an atom, a
 * predicate. A filter that names an item that its case lacks has no effect.
 */
public sealed interface Filter {
  /** Every mapping pairs these two items. */
  record Required(Term base, Term target) implements Filter {}

  /** No mapping pairs these two items. */
  record Excluded(Term base, Term target) implements Filter {}

  /** A function matches only itself. */
  record IdenticalFunctions() implements Filter {}

  /** An entity with this attribute matches only another with it. */
  record WithinPartition(String attribute) implements Filter {}

  /** Two entities that both have some of these attributes match only if they have the same ones. */
  record NotAcrossPartitions(Set<String> attributes) implements Filter {
    /** Copies the attributes. */
    public NotAcrossPartitions {
      attributes = Set.copyOf(attributes);
    }
  }

  /**
   * These entities, such as numbers, match only themselves. Other filters remove whole kernels;
   * this one acts as hypotheses are made, so that the rest of a refused expression can still match.
   */
  record Rigid(Predicate<Term> entities) implements Filter {}
}
