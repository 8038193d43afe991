package kindred.transfer.mapping;

import java.util.List;
import java.util.Map;
import kindred.learner.Belief;
import kindred.term.Term;

/**
 * What one source offers the target: the mapping, and the knowledge in the target's terms.
 *
 * @param partners the target's symbol for each of the source's, where a repair may need them
 */
public record Offer(Analogy analogy, List<Belief> beliefs, Map<Term, Term> partners) {}
