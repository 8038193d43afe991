package kindred.prolog.builtins;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kindred.io.Position;
import kindred.prolog.Clause;
import kindred.prolog.Core;
import kindred.prolog.Errors;
import kindred.prolog.Expect;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Procedure;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.Linker;
import kindred.prolog.store.StandardLibrary;
import kindred.prolog.text.Directives;
import kindred.prolog.text.Modules;
import kindred.prolog.text.Variables;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** The predicates that declare predicates and modules, and that ask about them. */
final class DeclarationBuiltins {
  private DeclarationBuiltins() {}

  static void define(Builtins define) {
    define
        .action("dynamic", 1, (m, a) -> declared(m, a[0]).forEach(m.database::declareDynamic))
        .meta(0);
    define
        .action("discontiguous", 1, (m, a) -> declared(m, a[0]).forEach(m.database::define))
        .meta(0);
    define.action("table", 1, DeclarationBuiltins::table);
    define.action(
        "meta_predicate",
        1,
        (m, a) -> addFacts(m, Struct.of("meta_predicate", Scope.written(a[0]))));
    define.action("module", 2, DeclarationBuiltins::module);
    define.action("abolish", 1, DeclarationBuiltins::abolish).meta(0);
    define.action("abolish_all_tables", 0, (m, a) -> m.database.forgetTables());
    define.general("current_predicate", 1, DeclarationBuiltins::current).meta(0);
    define.test("$import", 2, DeclarationBuiltins::importLibrary);
    define.test(
        "$known",
        1,
        (m, a) -> Core.isFixed(indicator(a[0])) || !(procedure(m, a[0]) instanceof Linker.Unknown));
    define.test("$defined", 1, (m, a) -> own(m, a[0]).isPresent());
    define.test(
        "$dynamic", 1, (m, a) -> own(m, a[0]).filter(DefinedPredicate::isDynamic).isPresent());
    define.test(
        "$tabled", 1, (m, a) -> own(m, a[0]).filter(DefinedPredicate::isTabled).isPresent());
    define.test("$stored_head", 2, DeclarationBuiltins::storedHead);
  }

  private static List<Indicator> declared(Machine m, Cell specification) {
    String module = Check.module(specification, Modules.USER);
    return Directives.predicates(Scope.written(Check.unqualified(specification))).stream()
        .map(predicate -> ClauseBuiltins.stored(m, module, predicate))
        .toList();
  }

  private static void table(Machine m, Cell[] a) {
    Term specification = Scope.written(a[0]);
    addFacts(m, Struct.of("table", specification));
    Directives.tabled(specification).forEach(m.view.prolog.clauses()::declareTabled);
  }

  private static void addFacts(Machine m, Term directive) {
    for (Term fact : Directives.facts(directive)) {
      m.database.add(Clause.of(Variables.variant(fact), Position.of("declared"), m.view.source));
    }
  }

  private static void module(Machine m, Cell[] a) {
    String module = Check.atom(a[0]);
    List<Term> exports = Expect.list(Scope.written(a[1]));
    m.session.modules.add(module);
    exports.stream()
        .filter(export -> export.is("op", 3))
        .forEach(op -> m.session.notation = m.session.notation.with(op));
    for (Indicator predicate : Modules.predicates(exports)) {
      String other = m.session.exporters.putIfAbsent(predicate, module);
      if (other != null && !other.equals(module)) {
        throw Errors.unsupported(
            "exporting " + predicate + " from both " + other + " and " + module);
      }
    }
  }

  private static void abolish(Machine m, Cell[] a) {
    Cell given = Check.unqualified(a[0]);
    Check.require(given.is("/", 2) || given.is("//", 2), "predicate_indicator", given);
    Indicator predicate = Core.requireDefinable(Expect.indicator(Scope.written(given)));
    DefinedPredicate definition =
        m.database.find(ClauseBuiltins.stored(m, Check.module(a[0], Modules.USER), predicate));
    if (definition != null) {
      m.database.abolish(definition);
    } else if (Builtins.find(predicate) != null) {
      throw Errors.permission("modify", "static_procedure", Errors.indicator(predicate));
    }
  }

  private static Instruction current(Machine m, Cell[] a, Instruction next) {
    Cell wanted = Check.unqualified(a[0]);
    if (!(wanted instanceof Ref)) {
      Check.require(wanted.is("/", 2), "predicate_indicator", wanted);
      boolean named = wanted.arg(0) instanceof Ref || wanted.arg(0) instanceof Symbol;
      Check.require(named, "predicate_indicator", wanted);
      if (!(wanted.arg(1) instanceof Ref)) {
        Check.natural(wanted.arg(1));
      }
    }
    String prefix = Check.module(a[0], Modules.USER) + ":";
    Set<String> seen = new HashSet<>();
    List<Cell> found = new ArrayList<>();
    for (Indicator predicate : m.view.prolog.clauses().ownPredicates()) {
      String name =
          predicate.name().startsWith(prefix)
              ? predicate.name().substring(prefix.length())
              : predicate.name();
      boolean named = wanted.arity() == 2 && wanted.arg(0) instanceof Symbol;
      boolean hidden =
          name.startsWith("$")
              || (name.contains(":") && m.session.modules.contains(name.split(":", -1)[0]));
      if ((named ? wanted.arg(0).name().equals(name) : !hidden)
          && seen.add(name + "/" + predicate.arity())) {
        found.add(new Compound("/", Symbol.of(name), new Fixnum(predicate.arity())));
      }
    }
    return m.choose(wanted, found, next);
  }

  private static boolean importLibrary(Machine m, Cell[] a) {
    m.database.linker().use(Scope.written(a[0]));
    return StandardLibrary.header(Scope.written(a[0]))
        .filter(exports -> Scope.template(Terms.list(exports)).unify(a[1], m))
        .isPresent();
  }

  private static Indicator indicator(Cell goal) {
    Cell head = Check.unqualified(goal);
    return new Indicator(Check.callable(head).name(), head.arity());
  }

  private static Procedure procedure(Machine m, Cell goal) {
    return m.database.linker().find(Check.module(goal, Modules.USER), indicator(goal));
  }

  /** Returns what a goal calls, if that is defined by clauses and is not the library's. */
  private static Optional<DefinedPredicate> own(Machine m, Cell goal) {
    if (!Check.unqualified(goal).isCallable() || Core.isFixed(indicator(goal))) {
      return Optional.empty();
    }
    DefinedPredicate found =
        m.database.find(Modules.inside(Check.module(goal, Modules.USER), indicator(goal)));
    return Optional.ofNullable(found != null ? found : m.database.find(indicator(goal)));
  }

  /**
   * Answers {@code '$stored_head'(Module:Goal, Head)}: the head of the clauses that a goal calls.
   */
  private static boolean storedHead(Machine m, Cell[] a) {
    Cell[] args = Check.unqualified(a[0]).args();
    return own(m, a[0])
        .filter(found -> !found.isMeta() && m.unify(a[1], found.goal(args)))
        .isPresent();
  }
}
