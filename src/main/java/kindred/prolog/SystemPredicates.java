package kindred.prolog;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.io.ColumnWriter;
import kindred.prolog.TermWriter.Style;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;

/** The built-in predicates for output, operators, global variables, time and chance. */
final class SystemPredicates {
  private SystemPredicates() {}

  static void define(Library.Definitions define) {
    define.action(
        "write",
        1,
        (g, p) -> print(p.session().out, p.notation().write(g.arg(0), Style.PLAIN, 1200)));
    define.action("nl", 0, (g, p) -> print(p.session().out, "\n"));
    define.action("$print", 2, (g, p) -> print(stream(g.arg(0), p), Expect.text(g.arg(1))));
    define.function("$format", 4, (g, p) -> format(g.arg(0), g.arg(1), g.arg(2), p));
    define.function("$clause_text", 2, (g, p) -> new Str(p.notation().printClause(g.arg(0))));
    define.function("message_to_string", 2, (g, p) -> new Str(Errors.describe(g.arg(0))));
    define.relation("$capture", 2, (g, p) -> capture(g.arg(0), p).stream());
    define.action("op", 3, (g, p) -> p.session().notation = p.notation().with(g));
    define.relation("current_op", 3, (g, p) -> p.notation().operators().describe("current_op"));
    define.action(
        "nb_setval", 2, (g, p) -> p.session().globals.put(Expect.ground(g.arg(0)), g.arg(1)));
    define.values(
        "nb_current",
        2,
        (g, p) -> Stream.ofNullable(p.session().globals.get(g.arg(0))).map(p.session()::fresh));
    define.function("random", 1, (g, p) -> new Real(p.session().random.nextDouble()));
    define.action(
        "$seed", 1, (g, p) -> p.session().random.setSeed(Expect.bigInteger(g.arg(0)).longValue()));
    define.function("get_time", 1, (g, p) -> new Real(System.currentTimeMillis() / 1e3));
    define.function(
        "$cpu_millis",
        1,
        (g, p) ->
            Int.of(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000));
    define.action(
        "halt",
        1,
        (goal, prolog) -> {
          throw new Halt(Expect.integer(goal.arg(0)));
        });
  }

  /** Fills in a template, whose column stops count what is on a stream's line already. */
  private static Term format(Term sink, Term template, Term arguments, Prolog prolog) {
    int column = sink instanceof Struct ? 0 : stream(sink, prolog).column();
    return new Str(Format.fill(template, arguments, prolog.notation(), column));
  }

  private static ColumnWriter stream(Term name, Prolog prolog) {
    if (name.is("user_error", 0)) {
      return prolog.session().err;
    }
    if (name.is("user_output", 0) || name.is("current_output", 0)) {
      return prolog.session().out;
    }
    throw Errors.domain("stream_or_alias", Expect.bound(name));
  }

  private static void print(PrintWriter out, String text) {
    out.print(text);
    out.flush();
  }

  /** Runs a goal once, and pairs it with what it printed. */
  private static Optional<Term> capture(Term goal, Prolog prolog) {
    ColumnWriter original = prolog.session().out;
    StringWriter text = new StringWriter();
    prolog.session().out = new ColumnWriter(text);
    try {
      return prolog.solve(goal).stream()
          .findFirst()
          .map(answer -> Struct.of("$capture", answer, new Str(text.toString())));
    } finally {
      prolog.session().out = original;
    }
  }
}
