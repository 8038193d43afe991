package kindred.prolog;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kindred.prolog.Procedure.Entry;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/** The clauses of one session: those of its rulebase, and all that has changed since. */
final class Database {
  /** Hears of each change after it is made. */
  interface Watcher {
    void added(Clause clause, boolean first);

    void erased(Clause clause);

    void redeclared(Indicator predicate);

    void replaced(Indicator predicate, List<Term> facts);
  }

  private final Rulebase rulebase;
  private final Map<Indicator, Procedure> procedures = new LinkedHashMap<>();
  private final Set<Indicator> dynamic;
  private final Set<Indicator> tabled;
  private final List<Consumer<Clause>> listeners = new ArrayList<>();

  /** Weak, so that a view that is no longer used takes its tables with it. */
  private final Set<Watcher> watchers = Collections.newSetFromMap(new WeakHashMap<>());

  private long version;

  Database(Rulebase rulebase) {
    this.rulebase = rulebase;
    dynamic = new HashSet<>(rulebase.dynamic());
    tabled = new HashSet<>(rulebase.tabled());
  }

  Rulebase rulebase() {
    return rulebase;
  }

  /** Returns a number that changes whenever a clause or declaration does. */
  long version() {
    return version;
  }

  void listen(Consumer<Clause> listener) {
    listeners.add(listener);
  }

  void watch(Watcher watcher) {
    watchers.add(watcher);
  }

  /** Returns the procedure of a predicate that has been defined or declared, or null. */
  @Nullable Procedure procedure(Indicator predicate) {
    Procedure procedure = procedures.get(predicate);
    return procedure == null && rulebase.clauses().containsKey(predicate)
        ? define(predicate)
        : procedure;
  }

  Procedure define(Indicator predicate) {
    Procedure procedure = procedures.get(predicate);
    if (procedure == null) {
      procedure = new Procedure(rulebase.clauses().getOrDefault(predicate, List.of()));
      if (Core.isFixed(predicate)) {
        procedure.hide();
      }
      procedures.put(predicate, procedure);
    }
    return procedure;
  }

  Set<Indicator> predicates() {
    Set<Indicator> predicates = new LinkedHashSet<>(rulebase.clauses().keySet());
    predicates.addAll(procedures.keySet());
    return predicates;
  }

  List<Clause> clauses(Indicator predicate) {
    Procedure procedure = procedure(predicate);
    return procedure == null
        ? List.of()
        : procedure.entries().stream().map(entry -> entry.clause).toList();
  }

  boolean hasClause(Indicator predicate, Predicate<Clause> wanted) {
    return define(predicate).scan(new Var("_"), wanted).hasNext();
  }

  Iterator<Entry> candidates(Term head, Predicate<Clause> visible) {
    Procedure procedure = procedure(Indicator.of(head));
    return procedure == null ? Collections.emptyIterator() : procedure.candidates(head, visible);
  }

  /** Returns the entries that were added for a ground fact. */
  List<Entry> added(Term fact) {
    List<Entry> found = new ArrayList<>();
    candidates(fact, c -> !c.isOriginal() && c.isFact() && c.head().equals(fact))
        .forEachRemaining(found::add);
    return found;
  }

  boolean isDynamic(Indicator predicate) {
    return dynamic.contains(predicate);
  }

  boolean isTabled(Indicator predicate) {
    return tabled.contains(predicate);
  }

  void declareDynamic(Indicator predicate) {
    declare(predicate, dynamic);
  }

  void declareTabled(Indicator predicate) {
    declare(predicate, tabled);
  }

  private void declare(Indicator predicate, Set<Indicator> kind) {
    if (kind.add(predicate)) {
      version++;
      define(predicate);
      watchers.forEach(watcher -> watcher.redeclared(predicate));
    }
  }

  void add(Clause clause, boolean first) {
    version++;
    define(clause.predicate()).add(clause, first);
    watchers.forEach(watcher -> watcher.added(clause, first));
    listeners.forEach(listener -> listener.accept(clause));
  }

  /** Erases an entry, and tells whether it was still there. */
  boolean erase(Entry entry) {
    boolean erased = define(entry.clause.predicate()).erase(entry);
    if (erased) {
      version++;
      watchers.forEach(watcher -> watcher.erased(entry.clause));
    }
    return erased;
  }

  void eraseIf(Indicator predicate, Predicate<Clause> doomed) {
    define(predicate).entries().stream()
        .filter(entry -> doomed.test(entry.clause))
        .forEach(this::erase);
  }

  /** Replaces the clauses that were added to a predicate with ground facts. */
  void replaceAdded(Indicator predicate, Collection<Clause> clauses) {
    List<Clause> kept = new ArrayList<>(clauses(predicate));
    kept.removeIf(clause -> !clause.isOriginal());
    kept.addAll(clauses);
    version++;
    procedures.put(predicate, new Procedure(kept));
    List<Term> facts = clauses.stream().map(Clause::head).toList();
    watchers.forEach(watcher -> watcher.replaced(predicate, facts));
  }
}
