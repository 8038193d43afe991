package kindred.prolog.store;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import kindred.prolog.Core;
import kindred.prolog.Errors;
import kindred.prolog.Library;
import kindred.prolog.builtins.Builtins;
import kindred.prolog.engine.Foreign;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Procedure;
import kindred.prolog.heap.Cell;
import kindred.prolog.streams.Streams;
import kindred.prolog.text.Modules;
import kindred.term.Indicator;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Finds the predicate that a goal calls, and remembers it until a new definition may take its
 * place. A module's private predicates come first. A user's goal then prefers the user's
 * definitions to the library's, and a goal of Kindred's own does the opposite.
 */
public final class Linker {
  private final Database database;
  private final Map<Indicator, DefinedPredicate> loaded = new HashMap<>();
  private final Set<String> requested = new HashSet<>();
  private UnaryOperator<Procedure> standIn = UnaryOperator.identity();
  private @Nullable Procedure[] links = new Procedure[0];

  Linker(Database database) {
    this.database = database;
  }

  /** Returns what a reference calls. If there is nothing, calling that raises the error. */
  public Procedure link(Reference reference) {
    Procedure known = reference.number < links.length ? links[reference.number] : null;
    return known != null ? known : linkAnew(reference);
  }

  private Procedure linkAnew(Reference reference) {
    Procedure found = find(reference.module, new Indicator(reference.name, reference.arity));
    found = standIn.apply(found);
    if (reference.number >= links.length) {
      links = Arrays.copyOf(links, reference.number + reference.number / 4 + 64);
    }
    links[reference.number] = found;
    return found;
  }

  /** Returns what a predicate's name means in a module. */
  public Procedure find(String module, Indicator predicate) {
    boolean user = module.equals(Modules.USER);
    Procedure found = null;
    if (!user && !module.equals(Modules.SYSTEM)) {
      Indicator inside = Modules.inside(module, predicate);
      found = StandardLibrary.isModule(module) ? library(module, inside) : null;
      found = found != null ? found : database.find(inside);
    }
    boolean usersFirst =
        module.equals(Modules.SYSTEM)
            ? database.image.hasBuiltIn(predicate)
            : user || !StandardLibrary.isModule(module);
    if (found == null && usersFirst && !Core.isFixed(predicate)) {
      found = database.find(predicate);
    }
    found = found != null ? found : supplied(module, predicate);
    found = found != null ? found : database.find(predicate);
    return found != null ? found : new Unknown(predicate);
  }

  private @Nullable Procedure supplied(String module, Indicator predicate) {
    Library.Relation relation = database.image.relations.get(predicate);
    if (relation != null) {
      return new Foreign(predicate, relation);
    }
    Procedure builtin = Builtins.find(predicate);
    if (builtin != null) {
      return builtin;
    }
    String exporter = StandardLibrary.exporter(predicate, module, requested);
    return exporter == null ? null : library(exporter, predicate);
  }

  private @Nullable DefinedPredicate library(String module, Indicator predicate) {
    DefinedPredicate definition = loaded.get(predicate);
    List<StoredClause> clauses = StandardLibrary.clauses(module, predicate);
    if (definition == null && !clauses.isEmpty()) {
      definition = new DefinedPredicate(predicate, clauses, true);
      for (StoredClause declaration : StandardLibrary.clauses(module, Database.META)) {
        Term head = declaration.clause().head().arg(0);
        if (Indicator.of(head).equals(predicate)) {
          definition.declareMeta(head);
        }
      }
      loaded.put(predicate, definition);
    }
    return definition;
  }

  /** Has goals call what a function makes of each predicate. */
  public void substitute(UnaryOperator<Procedure> standIn) {
    this.standIn = standIn;
    Arrays.fill(links, null);
  }

  /** Lets goals call the predicates of {@code library(Name)}. */
  public void use(Term name) {
    if (requested.add(StandardLibrary.module(name))) {
      Arrays.fill(links, null);
    }
  }

  /** Forgets all links, and tells whether one was to a predicate with some name and arity. */
  boolean unlink(Indicator predicate) {
    boolean linked = false;
    for (Procedure link : links) {
      linked |= link != null && link.indicator.equals(predicate);
    }
    Arrays.fill(links, null);
    return linked;
  }

  /** Returns every predicate that a user's goal could call. */
  public Set<Indicator> known() {
    Set<Indicator> known = new HashSet<>(database.predicates());
    known.addAll(database.image.relations.keySet());
    known.addAll(Builtins.predicates());
    known.addAll(StandardLibrary.exports(requested));
    return known;
  }

  /** A predicate that has no definition. */
  public static final class Unknown extends Procedure {
    private Unknown(Indicator indicator) {
      super(indicator);
    }

    @Override
    public Instruction call(Machine machine, Cell[] args, Instruction next, Frame frame) {
      Term policy = machine.session.flag("unknown");
      if (policy.is("error", 0)) {
        throw Errors.unknown(indicator, machine.database.linker().known());
      }
      if (policy.is("warning", 0)) {
        Streams streams = machine.session.streams;
        streams.print(streams.userError, "warning: unknown predicate " + indicator + "\n");
      }
      return Instruction.FAIL;
    }
  }
}
