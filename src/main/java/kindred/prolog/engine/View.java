package kindred.prolog.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import kindred.prolog.Clause;
import kindred.prolog.Prolog;
import kindred.prolog.store.Database;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.StoredClause;
import kindred.prolog.tabling.Tables;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The clauses of a session that some goals see, with the tables that were computed from them. */
public final class View {
  public final Prolog prolog;
  public final Database database;

  /** The source that asserted clauses are given. */
  public final Term source;

  /** The test of a clause, or null if all are seen. */
  final @Nullable Predicate<Clause> visible;

  private final Map<DefinedPredicate, Tables> tables = new HashMap<>();

  /** Makes the view that stands behind a {@link Prolog}. */
  public View(Prolog prolog, Database database, Term source, @Nullable Predicate<Clause> visible) {
    this.prolog = prolog;
    this.database = database;
    this.source = source;
    this.visible = visible;
  }

  /** Tells whether goals see a clause. */
  public boolean sees(StoredClause clause) {
    return visible == null || visible.test(clause.clause());
  }

  /** Returns the tables of a predicate. */
  public Tables tables(DefinedPredicate predicate) {
    return tables.computeIfAbsent(predicate, Tables::new);
  }
}
