package kindred.prolog.builtins;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.Errors;
import kindred.prolog.Notation;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Chars;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.heap.Walks;
import kindred.prolog.store.Image;
import kindred.prolog.streams.OutputPort;
import kindred.prolog.text.ClauseReader;
import kindred.prolog.text.TermWriter;
import kindred.term.Atom;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The predicates that read and write terms. */
final class ReadWriteBuiltins {
  private static final int TOP = 1200;

  private ReadWriteBuiltins() {}

  static void define(Builtins define) {
    onOutput(define, "nl", 0, (m, a) -> "\n");
    onOutput(define, "write", 1, (m, a) -> text(m, last(a), TermWriter.Style.PLAIN));
    onOutput(define, "writeln", 1, (m, a) -> text(m, last(a), TermWriter.Style.PLAIN) + "\n");
    onOutput(define, "writeq", 1, (m, a) -> text(m, last(a), TermWriter.Style.QUOTED));
    onOutput(
        define,
        "write_canonical",
        1,
        (m, a) -> m.session.notation.printCanonical(Scope.written(last(a))));
    onOutput(
        define,
        "portray_clause",
        1,
        (m, a) -> m.session.notation.printClause(Scope.written(last(a))) + "\n");
    onOutput(define, "write_term", 2, (m, a) -> withOptions(m, a[a.length - 2], last(a)));
    define.action("format", 1, (m, a) -> format(m, m.session.streams.output, a[0], Symbol.NIL));
    define.action("format", 2, (m, a) -> format(m, m.session.streams.output, a[0], a[1]));
    define.test("format", 3, ReadWriteBuiltins::format);
    define.test("read_term", 3, ReadWriteBuiltins::read);
    define.test("term_string", 3, (m, a) -> parse(m, Check.text(a[1]), a[0], a[2]));
    define.function(
        "message_to_string", 2, (m, a) -> new Chars(Errors.describe(Scope.written(a[0]))));
  }

  /** Defines a predicate that writes to the current output, and the one that takes a stream. */
  private static void onOutput(
      Builtins define, String name, int arity, BiFunction<Machine, Cell[], String> text) {
    define.action(
        name, arity, (m, a) -> m.session.streams.print(m.session.streams.output, text.apply(m, a)));
    define.action(
        name,
        arity + 1,
        (m, a) -> m.session.streams.print(m.session.streams.sink(a[0]), text.apply(m, a)));
  }

  private static Cell last(Cell[] args) {
    return args[args.length - 1];
  }

  private static String text(Machine m, Cell term, TermWriter.Style style) {
    return !style.quoted()
            && (term instanceof Symbol || term instanceof Fixnum || term instanceof Chars)
        ? Check.atomic(term)
        : m.session.notation.write(Scope.written(term), style, TOP);
  }

  /** Returns the values in a list of {@code Name(Value)} or {@code Name = Value}, by name. */
  static Map<String, Cell> options(Cell list) {
    Map<String, Cell> options = new HashMap<>();
    for (Cell option : Check.list(list)) {
      if (option.arity() != 1 && !option.is("=", 2)) {
        throw Check.type("option", option);
      }
      options.put(
          option.arity() == 1 ? option.name() : Check.atom(option.arg(0)),
          option.arg(option.arity() - 1));
    }
    return options;
  }

  private static String withOptions(Machine m, Cell term, Cell list) {
    Map<String, Cell> options = options(list);
    for (String unsupported : List.of("dotlists", "no_lists")) {
      if (isOn(options, unsupported)) {
        throw Errors.unsupported("the option " + unsupported + " of write_term");
      }
    }
    if (options.containsKey("character_escapes") && !isOn(options, "character_escapes")) {
      throw Errors.unsupported("the option character_escapes(false) of write_term");
    }
    Scope scope = new Scope(Ref::written);
    for (Cell pair : Check.list(options.getOrDefault("variable_names", Symbol.NIL))) {
      scope.name(
          Check.require(pair.is("=", 2), "variable_assignment", pair).arg(1),
          Check.atom(pair.arg(0)));
    }
    TermWriter.Style style =
        new TermWriter.Style(
            isOn(options, "quoted"),
            isOn(options, "ignore_ops"),
            isOn(options, "numbervars") || isOn(options, "portray"),
            options.getOrDefault("spacing", Symbol.NIL).is("next_argument", 0));
    int depth = Check.size(options.getOrDefault("max_depth", new Fixnum(0)));
    int priority = Check.size(options.getOrDefault("priority", new Fixnum(TOP)));
    Cell shown = depth == 0 ? term : abridged(term, depth);
    Term written = scope.term(isOn(options, "portray") ? portrayed(m, shown) : shown);
    String text = m.session.notation.write(written, style, priority);
    boolean line = isOn(options, "nl");
    return isOn(options, "fullstop")
        ? Notation.stopped(text) + (line ? "\n" : " ")
        : text + (line ? "\n" : "");
  }

  private static Cell portrayed(Machine m, Cell term) {
    Cell shown = m.newVariable();
    Cell goal = new Compound("with_portrayals", term, shown);
    return m.once(new Compound(":", new Symbol("$output"), goal)) ? shown.deref() : term;
  }

  private static boolean isOn(Map<String, Cell> options, String name) {
    Cell value = options.getOrDefault(name, new Symbol("false"));
    return Check.require(value.is("true", 0) || value.is("false", 0), "bool", value).is("true", 0);
  }

  /** Returns a term with dots for what lies deeper than some levels. Each item of a list is one. */
  private static Cell abridged(Cell term, int levels) {
    Cell dots = new Symbol("...");
    if (levels == 0 || term.arity() == 0) {
      return levels == 0 ? dots : term;
    }
    if (term.isCons()) {
      Cell tail =
          term.arg(1).isNil()
              ? term.arg(1)
              : levels <= 2 ? dots : abridged(term.arg(1), levels - 1);
      return Compound.cons(abridged(term.arg(0), levels - 1), tail);
    }
    Cell[] args = new Cell[term.arity()];
    Arrays.setAll(args, i -> abridged(term.arg(i), levels - 1));
    return new Compound(term.name(), args);
  }

  private static boolean format(Machine m, Cell[] a) {
    if (a[0].arity() == 0 || a[0].is("$stream", 1)) {
      format(m, m.session.streams.sink(a[0]), a[1], a[2]);
      return true;
    }
    String text = filled(m, a[1], a[2], 0);
    if (a[0].is("codes", 2) || a[0].is("chars", 2)) {
      Cell items = a[0].is("codes", 2) ? TextBuiltins.codes(text) : TextBuiltins.chars(text);
      return m.unify(a[0].arg(0), Compound.list(Check.list(items), a[0].arg(1)));
    }
    Cell made =
        switch (a[0].arity() == 1 ? a[0].name() : "") {
          case "atom" -> Symbol.of(text);
          case "string" -> new Chars(text);
          case "codes" -> TextBuiltins.codes(text);
          case "chars" -> TextBuiltins.chars(text);
          default -> throw Check.domain("output_sink", a[0]);
        };
    return m.unify(a[0].arg(0), made);
  }

  private static void format(Machine m, OutputPort port, Cell template, Cell arguments) {
    m.session.streams.print(port, filled(m, template, arguments, port.writer.column()));
  }

  private static String filled(Machine m, Cell template, Cell arguments, int column) {
    List<Cell> items = Walks.tail(arguments).isNil() ? Check.list(arguments) : List.of(arguments);
    return new Format(m, items, column).fill(Check.text(template));
  }

  private static boolean read(Machine m, Cell[] a) {
    options(a[2]);
    String text = StreamBuiltins.source(m, a[0]).takeClause();
    ClauseReader reader = new ClauseReader(new Text("stream", text));
    Optional<Sentence> read = syntax(() -> reader.next(m.session.notation));
    if (read.isPresent() && !reader.sawFullStop()) {
      throw Errors.of("syntax_error", "end_of_file");
    }
    return deliver(m, read.map(Sentence::term).orElse(new Atom("end_of_file")), a[1], a[2]);
  }

  private static boolean parse(Machine m, String text, Cell result, Cell options) {
    Term term =
        text.isBlank() ? new Atom("end_of_file") : syntax(() -> m.session.notation.parse(text));
    return deliver(m, term, result, options);
  }

  private static <T> T syntax(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      throw Errors.of(
          "syntax_error", String.valueOf(e.getMessage()).replaceFirst(".*?syntax error: ", ""));
    }
  }

  /** Unifies a term that was read, and the options that ask about its variables. */
  private static boolean deliver(Machine m, Term term, Cell result, Cell options) {
    if (Image.updatesTerms(term)) {
      m.session.sharing.stop();
    }
    Scope scope = new Scope(Ref::written);
    boolean unified = m.unify(result, scope.cell(term, m));
    for (Map.Entry<String, Cell> option : options(options).entrySet()) {
      List<Var> variables = Terms.variables(term);
      Stream<Var> named =
          variables.stream().filter(v -> !v.name().startsWith(ClauseReader.ANONYMOUS));
      List<? extends Term> items =
          switch (option.getKey()) {
            case "variables" -> variables;
            case "variable_names" -> bindings(named);
            case "singletons" ->
                bindings(named.filter(v -> Collections.frequency(Terms.subterms(term), v) == 1));
            case "module", "syntax_errors" -> null;
            default -> throw Errors.unsupported("the option " + option.getKey() + " of read_term");
          };
      unified &= items == null || m.unify(option.getValue(), scope.cell(Terms.list(items), m));
    }
    return unified;
  }

  private static List<Struct> bindings(Stream<Var> variables) {
    return variables.map(v -> Struct.of("=", new Atom(v.name()), v)).toList();
  }
}
