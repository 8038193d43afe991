package kindred.prolog;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import kindred.io.ColumnWriter;
import kindred.io.Position;
import kindred.term.Term;

/** What a {@link Prolog} keeps besides its clauses, and shares with its views. */
final class Session {
  final ColumnWriter err;
  final Map<Term, Term> globals = new HashMap<>();
  final Set<Position> usedClauses = new LinkedHashSet<>();
  final Random random = new Random(1);
  ColumnWriter out;
  Notation notation = Notation.STANDARD;

  private long serial;

  Session(PrintWriter out, PrintWriter err) {
    this.out = ColumnWriter.of(out);
    this.err = ColumnWriter.of(err);
  }

  /** Returns a number that has not been returned before. */
  long serial() {
    return ++serial;
  }

  /** Returns a copy of a term that shares no variable with any other. */
  Term fresh(Term term) {
    return term.isGround() ? term : Lists.rename(term, ClauseReader.ANONYMOUS + serial() + "_");
  }

  void use(Clause clause) {
    if (clause.source().equals(Clause.USER)) {
      usedClauses.add(clause.position());
    }
  }
}
