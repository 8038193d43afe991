package kindred.kb;

import java.util.List;
import java.util.Optional;
import kindred.io.Text;
import kindred.prolog.Clause;
import kindred.term.Term;

/** A kind of file, besides the knowledge base's own, that can be loaded as clauses. */
@FunctionalInterface
public interface Format {
  /**
   * Returns a text's clauses if it is of this kind. Those that name no microtheory get this one.
   */
  Optional<List<Clause>> read(Text text, Term microtheory);
}
