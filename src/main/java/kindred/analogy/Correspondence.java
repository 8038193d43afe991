package kindred.analogy;

import kindred.term.Term;

/**
 * Two items that a mapping pairs.
 *
 * @param base an entity or expression of the base
 * @param target its partner in the target
 * @param score this pair's part of the mapping's score
 */
public record Correspondence(Term base, Term target, double score) {}
