package kindred.prolog.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import kindred.prolog.Clause;
import kindred.prolog.engine.Session;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.tabling.Readers;
import kindred.prolog.tabling.TableScheduler;
import kindred.term.Indicator;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * The clauses of one session: those of its rulebase, and all that has changed since.
 *
 * <p>The modes of tables and the arguments of meta-predicates are declared by facts, so that they
 * are saved and copied with the clauses.
 */
public final class Database {
  /** The facts that give a table's modes, such as {@code '$table_modes'(cost(_, min))}. */
  public static final Indicator MODES = new Indicator("$table_modes", 1);

  /** The facts that say which arguments of a predicate are goals. */
  public static final Indicator META = new Indicator("$meta_predicate", 1);

  public final Image image;
  public final Session session;
  public final TableScheduler evaluation = new TableScheduler();

  /** The tables that have called Java, and so may depend on anything. */
  public final Readers readersOfAll = new Readers();

  private final Linker linker = new Linker(this);
  private final Map<Indicator, DefinedPredicate> definitions = new LinkedHashMap<>();
  private final Set<Indicator> abolished = new HashSet<>();
  private final List<Consumer<Clause>> listeners = new ArrayList<>();

  private long version;

  /** Starts from a rulebase's clauses. */
  public Database(Image image, Session session) {
    this.image = image;
    this.session = session;
    if (image.updatesTerms) {
      session.sharing.stop();
    }
    image.clauses.getOrDefault(MODES, List.of()).forEach(this::declareBy);
    image.clauses.getOrDefault(META, List.of()).forEach(this::declareBy);
  }

  /** Returns what finds the predicates that goals call. */
  public Linker linker() {
    return linker;
  }

  /** Tells a listener of each clause that is added from now on. */
  public void listen(Consumer<Clause> listener) {
    listeners.add(listener);
  }

  /** Returns a predicate that has been defined or declared, or null. The library does not count. */
  public @Nullable DefinedPredicate find(Indicator predicate) {
    DefinedPredicate definition = definitions.get(predicate);
    if (definition == null
        && image.clauses.containsKey(predicate)
        && !abolished.contains(predicate)) {
      definition = new DefinedPredicate(predicate, image.clausesOf(predicate), false);
      definition.dynamic = image.dynamic.contains(predicate);
      definition.tabled = image.tabled.contains(predicate);
      definitions.put(predicate, definition);
    }
    return definition;
  }

  /** Returns a predicate, which is made if need be. */
  public DefinedPredicate define(Indicator predicate) {
    DefinedPredicate definition = find(predicate);
    if (definition == null) {
      definition = new DefinedPredicate(predicate, List.of(), false);
      definitions.put(predicate, definition);
      if (linker.unlink(predicate)) {
        forgetTables();
      }
    }
    return definition;
  }

  /** Returns the predicates that have been defined or declared, oldest first. */
  public Set<Indicator> predicates() {
    Set<Indicator> predicates = new LinkedHashSet<>(image.clauses.keySet());
    predicates.removeAll(abolished);
    predicates.addAll(definitions.keySet());
    return predicates;
  }

  /** Declares a predicate dynamic. */
  public void declareDynamic(Indicator predicate) {
    define(predicate).dynamic = true;
  }

  /** Declares a predicate tabled. */
  public void declareTabled(Indicator predicate) {
    DefinedPredicate definition = define(predicate);
    if (!definition.tabled) {
      definition.tabled = true;
      changed(definition);
    }
  }

  /** Adds a clause after the others of its predicate. */
  public void add(Clause clause) {
    if (!clause.isFact() && Image.updatesTerms(clause.body())) {
      session.sharing.stop();
    }
    add(define(clause.predicate()), StoredClause.of(clause), false);
  }

  /** Adds a clause before or after the others of a predicate. */
  public void add(DefinedPredicate definition, StoredClause clause, boolean first) {
    definition.add(clause, first);
    changed(definition);
    if (definition.indicator.equals(MODES) || definition.indicator.equals(META)) {
      declareBy(clause.clause());
    }
    for (int i = 0; i < listeners.size(); i++) {
      listeners.get(i).accept(clause.clause());
    }
  }

  private void declareBy(Clause fact) {
    Term head = fact.head().arg(0);
    DefinedPredicate definition = define(Indicator.of(head));
    if (fact.predicate().equals(MODES)) {
      definition.modes = head;
    } else {
      definition.declareMeta(head);
    }
    changed(definition);
  }

  /** Erases a clause, if it is still there. */
  public void erase(DefinedPredicate definition, Entry entry) {
    if (definition.erase(entry)) {
      changed(definition);
      if (definition.indicator.equals(MODES)) {
        define(Indicator.of(entry.clause.clause().head().arg(0))).modes = null;
      }
    }
  }

  /** Removes a predicate altogether. */
  public void abolish(DefinedPredicate definition) {
    definition.entries().forEach(entry -> erase(definition, entry));
    definitions.remove(definition.indicator);
    abolished.add(definition.indicator);
    linker.unlink(definition.indicator);
    changed(definition);
  }

  /** Returns the clauses that were added for a ground fact. */
  public List<Entry> added(DefinedPredicate definition, Cell fact) {
    List<Entry> found = new ArrayList<>(1);
    ClauseList list = definition.candidates(fact.args());
    for (int i = list.start(); i < list.end(); i++) {
      Entry entry = list.entries()[i];
      if (!entry.isErased()
          && CellOrder.compare(entry.clause.template.pattern(), fact) == 0
          && !entry.clause.isOriginal()) {
        found.add(entry);
      }
    }
    return found;
  }

  /** Replaces the clauses that were added to a predicate. The same ones again cost no tables. */
  public void replaceAdded(DefinedPredicate definition, List<Clause> facts) {
    List<Entry> kept = new ArrayList<>();
    List<Entry> old = new ArrayList<>();
    definition.entries().forEach(entry -> (entry.clause.isOriginal() ? kept : old).add(entry));
    boolean same = old.size() == facts.size();
    for (int i = 0; i < facts.size(); i++) {
      boolean stays = i < old.size() && old.get(i).clause.clause().equals(facts.get(i));
      kept.add(stays ? old.get(i) : new Entry(StoredClause.of(facts.get(i))));
      same &= stays;
    }
    if (!same) {
      definition.replace(kept);
      changed(definition);
    }
  }

  /** Has every table computed again when it is next called. */
  public void forgetTables() {
    List.copyOf(definitions.values()).forEach(this::changed);
  }

  /** Returns a number that changes whenever a clause or declaration does. */
  public long version() {
    return version;
  }

  private void changed(DefinedPredicate definition) {
    version++;
    definition.readers.invalidate();
    readersOfAll.invalidate();
  }
}
