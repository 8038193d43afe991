package kindred.kb;

import java.util.Optional;
import kindred.io.Text;
import kindred.term.Term;

/** A kind of file, besides the knowledge base's own, that can be loaded as clauses. */
@FunctionalInterface
public interface Format {
  /**
   * Returns what a text holds if it is of this kind. Clauses that name no microtheory get this one.
   */
  Optional<Contents> read(Text text, Term microtheory);
}
