package kindred.prolog.builtins;

import java.util.Iterator;
import java.util.stream.Stream;
import kindred.io.Position;
import kindred.prolog.Core;
import kindred.prolog.Errors;
import kindred.prolog.compiler.Compiler;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Procedure;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.heap.Template;
import kindred.prolog.heap.Walks;
import kindred.prolog.store.Candidates;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.Entry;
import kindred.prolog.store.Linker;
import kindred.prolog.store.StoredClause;
import kindred.prolog.text.Modules;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import org.jspecify.annotations.Nullable;

/** The predicates that add, read and remove clauses. */
final class ClauseBuiltins {
  private static final Position ASSERTED = Position.of("asserted");

  /** A clause or head as a goal gave it, with the module of the head and that of the body. */
  private record Given(Cell head, Cell body, String module, String bodyModule) {
    static Given clause(Cell term) {
      String outer = Check.module(term, Modules.USER);
      Cell clause = Check.unqualified(term);
      return clause.is(":-", 2)
          ? of(clause.arg(0), clause.arg(1), outer)
          : of(clause, Symbol.TRUE, outer);
    }

    static Given of(Cell head, Cell body, String outer) {
      return new Given(
          Check.callable(Check.unqualified(head)), body, Check.module(head, outer), outer);
    }

    Indicator predicate() {
      return new Indicator(head.name(), head.arity());
    }
  }

  private ClauseBuiltins() {}

  static void define(Builtins define) {
    define.action("assert", 1, (m, a) -> add(m, Given.clause(a[0]), false)).meta(0);
    define.action("assertz", 1, (m, a) -> add(m, Given.clause(a[0]), false)).meta(0);
    define.action("asserta", 1, (m, a) -> add(m, Given.clause(a[0]), true)).meta(0);
    define.general("retract", 1, (m, a, next) -> retract(m, Given.clause(a[0]), next)).meta(0);
    define
        .action("retractall", 1, (m, a) -> retractAll(m, Given.of(a[0], Symbol.TRUE, Modules.USER)))
        .meta(0);
    define
        .general("clause", 2, (m, a, next) -> clause(m, Given.of(a[0], a[1], Modules.USER), next))
        .meta(0);
    define.general("$clause", 3, ClauseBuiltins::clauseWithOrigin);
  }

  /** Returns the name under which a module's clauses for a predicate are kept. */
  static Indicator stored(Machine m, String module, Indicator predicate) {
    if (Cell.same(module, Modules.USER)) {
      return m.database.image.stored(predicate);
    }
    Indicator inside = Modules.inside(module, predicate);
    boolean imported =
        m.session.exporters.containsKey(predicate)
            || m.database.image.hasBuiltIn(predicate)
            || (!m.session.modules.contains(module) && m.database.find(predicate) != null);
    return imported && m.database.find(inside) == null
        ? m.database.image.stored(predicate)
        : inside;
  }

  /** Returns the predicate whose clauses a module reads: its own, or else the user's. */
  private static @Nullable DefinedPredicate readable(Machine m, Given given) {
    DefinedPredicate own = m.database.find(stored(m, given.module, given.predicate()));
    return own != null ? own : m.database.find(m.database.image.stored(given.predicate()));
  }

  private static DefinedPredicate writable(Machine m, Given given) {
    Indicator predicate = stored(m, given.module, Core.requireDefinable(given.predicate()));
    DefinedPredicate known = m.database.find(predicate);
    if (known == null) {
      m.database.declareDynamic(predicate);
    }
    return known != null ? known : m.database.define(predicate);
  }

  private static void add(Machine m, Given given, boolean first) {
    if (!Compiler.isBody(given.body)) {
      throw Check.type("callable", given.body);
    }
    DefinedPredicate definition = writable(m, given);
    Cell term =
        definition.indicator.name().equals(given.head.name())
            ? given.head
            : Compound.of(definition.indicator.name().intern(), given.head.args());
    if (!given.body.is("true", 0) || term.is(":-", 2)) {
      boolean plain = Cell.same(given.bodyModule, Modules.USER);
      Cell body = withCalls(given.body);
      term =
          new Compound(
              ":-", term, plain ? body : new Compound(":", new Symbol(given.bodyModule), body));
    }
    m.database.add(
        definition,
        new StoredClause(Template.plain(term), ASSERTED, m.view.source, Modules.USER),
        first);
  }

  /** Returns a body in which each goal that is a variable is the argument of {@code call/1}. */
  private static Cell withCalls(Cell body) {
    if (body.is(",", 2) || body.is(";", 2) || body.is("->", 2) || body.is("*->", 2)) {
      return new Compound(body.name(), withCalls(body.arg(0)), withCalls(body.arg(1)));
    }
    return body instanceof Ref ? new Compound("call", body) : body;
  }

  private static Instruction retract(Machine m, Given given, Instruction next) {
    Core.requireDefinable(given.predicate());
    DefinedPredicate definition = readable(m, given);
    if (definition == null) {
      return Instruction.FAIL;
    }
    return m.choose(
        new Candidates(definition, given.head, m),
        true,
        entry -> {
          boolean matched = matches(m, entry, given);
          if (matched) {
            m.database.erase(definition, entry);
          }
          return matched;
        },
        next);
  }

  private static void retractAll(Machine m, Given given) {
    DefinedPredicate definition = writable(m, given);
    Cell[] args = given.head.args();
    boolean all =
        Walks.variables(given.head).size() == args.length
            && Stream.of(args).allMatch(arg -> arg.deref() instanceof Ref);
    for (Iterator<Entry> entries = new Candidates(definition, given.head, m); entries.hasNext(); ) {
      Entry entry = entries.next();
      if (all
          || m.unifier(
                  Compound.of(entry.clause.head.name(), args),
                  m.build(entry.clause.head, entry.clause.template.newSlots()))
              != null) {
        m.database.erase(definition, entry);
      }
    }
  }

  private static Instruction clause(Machine m, Given given, Instruction next) {

    DefinedPredicate definition = readable(m, given);
    if (definition == null) {
      Procedure supplied = m.database.linker().find(given.module, given.predicate());
      if (supplied instanceof DefinedPredicate library) {
        definition = library;
      } else if (supplied instanceof Linker.Unknown && !Core.isFixed(given.predicate())) {
        return Instruction.FAIL;
      } else {
        throw Errors.permission("access", "private_procedure", Errors.indicator(given.predicate()));
      }
    }
    definition.readers.note(m.evaluation.reader);
    return m.choose(
        new Candidates(definition, given.head, m), true, entry -> matches(m, entry, given), next);
  }

  /** Answers {@code '$clause'(Head, Body, origin(Source, File, Line))} with clauses as stored. */
  private static Instruction clauseWithOrigin(Machine m, Cell[] a, Instruction next) {
    Given given = new Given(Check.callable(a[0]), a[1], Modules.USER, Modules.USER);
    DefinedPredicate definition = m.database.find(given.predicate());
    if (definition == null) {
      return Instruction.FAIL;
    }
    definition.readers.note(m.evaluation.reader);
    return m.choose(
        new Candidates(definition, given.head, m),
        true,
        entry -> matches(m, entry, given) && origin(entry.clause).unify(a[2], m),
        next);
  }

  private static Template origin(StoredClause clause) {
    Position at = clause.position;
    return Scope.template(
        Struct.of("origin", clause.source, new Atom(at.file()), Int.of(at.line())));
  }

  private static boolean matches(Machine m, Entry entry, Given given) {
    Cell[] slots = entry.clause.template.newSlots();
    Cell[] patterns = entry.clause.head.args();
    for (int i = 0; i < patterns.length; i++) {
      if (!m.match(patterns[i], given.head.args()[i], slots)) {
        return false;
      }
    }
    Cell body = entry.clause.body;
    boolean own = body.is(":", 2) && body.arg(0).is(given.module, 0);
    return m.match(own ? body.arg(1) : body, given.body, slots);
  }
}
