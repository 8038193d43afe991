package kindred.analogy;

import java.util.Map;
import kindred.term.Term;

/**
 * A candidate inference: a fact of one case, carried over to the other.
 *
 * @param form the fact in the other case's terms, with {@code (AnalogySkolemFn e)} for an entity e
 *     that has no partner
 * @param source the fact that it came from
 * @param support the score of the mapped structure inside the source
 * @param extrapolation the share of its structure, by score, that is new: from 0 to 1
 * @param functors the source's functors that got another name, with the grounds for each
 */
public record Inference(
    Term form,
    Term source,
    double support,
    double extrapolation,
    Map<String, Translation> functors) {
  /** The functor of an entity that an inference conjectures. */
  public static final String SKOLEM = "AnalogySkolemFn";
}
