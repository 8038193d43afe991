package kindred.workbench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Str;
import kindred.term.Term;

/** {@code help} and {@code apropos}, from the comments of theories and from {@code comment/2}. */
final class Manual implements Library {
  /** The files that document the predicates which are written in Java. */
  static final List<String> JAVA_PREDICATES =
      List.of("prolog/manual/workbench.pl", "prolog/manual/builtins.pl");

  private static final Pattern NAME = Pattern.compile("\\s*(\\p{Ll}[\\p{L}\\p{N}_]*|[^\\s\\w(]+)");
  private static final String OVERVIEW =
      """
      Type a Prolog goal and a full stop, or an S-expression such as (isa ?x Dog).
      After an answer, ; asks for another, * for all, and Enter for no more. Ctrl-C stops a query.

        consult('family.pl').   load a .pl, .kif or .krf file, or saved results
        make.  edit(family).    load changed files again; edit one
        listing(parent).        show clauses; list(family) shows a microtheory
        why Goal.  why.         prove a goal, or the last answer
        why not Goal.           find the first condition that fails
        trace Goal.             show calls, exits and failures
        help Name.              describe a predicate
        apropos Word.           search the descriptions: try game, learn, plan or microtheory
        save('work.kb').        save all that was loaded, asserted or learned
        halt.                   leave, as does Ctrl-D""";

  /** The comment on some predicates, whose signatures head it. */
  private record Entry(
      List<String> names, List<String> signatures, List<String> lines, String place) {}

  private final Supplier<Stream<Text>> theories;

  Manual(Supplier<Stream<Text>> theories) {
    this.theories = theories;
  }

  @Override
  public void define(Definitions define) {
    define.action("help", 0, (goal, prolog) -> prolog.out().println(OVERVIEW));
    define.action("help", 1, (goal, prolog) -> help(goal.arg(0), prolog));
    define.action("apropos", 1, (goal, prolog) -> apropos(Expect.text(goal.arg(0)), prolog));
  }

  private void help(Term topic, Prolog prolog) {
    String name = name(Expect.bound(topic.is("/", 2) ? topic.arg(0) : topic));
    List<Entry> found = entries(prolog).filter(entry -> entry.names.contains(name)).toList();
    List<String> known = prolog.knownPredicates().stream().map(Indicator::name).toList();
    if (found.isEmpty() && !known.contains(name)) {
      throw new InputException(
          "nothing is called %s; did you mean %s?"
              .formatted(name, Spelling.nearest(name, known).orElseThrow()));
    }
    PrintWriter out = prolog.out();
    for (Entry entry : found) {
      entry.signatures.forEach(out::println);
      entry.lines.forEach(line -> out.println("    " + line));
      out.println("    (" + entry.place + ")");
    }
    if (found.isEmpty()) {
      out.println(name + " has no comment; listing(" + name + ") shows its clauses.");
    }
  }

  private static String name(Term term) {
    return term instanceof Str text ? text.value() : term.name();
  }

  private void apropos(String word, Prolog prolog) {
    String wanted = word.toLowerCase(Locale.ROOT);
    List<Entry> found =
        entries(prolog)
            .filter(
                entry ->
                    (entry.signatures + " " + String.join(" ", entry.lines))
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
            .toList();
    for (Entry entry : found) {
      String summary = String.join(" ", entry.lines).replaceFirst("(?<=\\.) .*", "");
      prolog
          .out()
          .printf(
              "%-22s %s%n", String.join(", ", entry.names.stream().distinct().toList()), summary);
    }
    if (found.isEmpty()) {
      prolog.out().println("Nothing mentions " + word + ".");
    }
  }

  private Stream<Entry> entries(Prolog prolog) {
    Stream<Entry> comments =
        prolog.clauses().of(new Indicator("comment", 2)).stream()
            .filter(clause -> clause.head().isGround() && clause.head().arg(1).arity() == 0)
            .map(
                clause -> {
                  List<String> name = List.of(name(clause.head().arg(0)));
                  Term text = clause.head().arg(1);
                  return new Entry(
                      name, name, name(text).lines().toList(), clause.position().toString());
                });
    return Stream.concat(theories.get().flatMap(text -> entries(text).stream()), comments);
  }

  /** Finds the comments that open with {@code %!} lines, or stand directly above a clause. */
  private static List<Entry> entries(Text text) {
    List<String> lines = text.content().lines().toList();
    List<Entry> entries = new ArrayList<>();
    int end = 0;
    while (end < lines.size()) {
      int start = end++;
      if (lines.get(start).startsWith("%")) {
        while (end < lines.size() && lines.get(end).startsWith("%")) {
          end++;
        }
        String below = end < lines.size() ? lines.get(end) : "";
        entries.add(entry(lines.subList(start, end), below, text.name() + ":" + (start + 1)));
      }
    }
    entries.removeIf(entry -> entry.names.isEmpty());
    return entries;
  }

  private static Entry entry(List<String> comment, String below, String place) {
    List<String> signatures =
        comment.stream()
            .filter(line -> line.startsWith("%!"))
            .map(line -> line.substring(2).strip())
            .toList();
    if (signatures.isEmpty() && !below.isEmpty() && Character.isLowerCase(below.charAt(0))) {
      signatures = List.of(below.replaceFirst("\\s*(:-|-->).*", ""));
    }
    List<String> names =
        signatures.stream()
            .map(NAME::matcher)
            .filter(Matcher::lookingAt)
            .map(name -> name.group(1))
            .toList();
    List<String> body =
        comment.stream()
            .filter(line -> !line.startsWith("%!"))
            .map(line -> line.replaceFirst("%+ {0,3}", ""))
            .toList();
    return new Entry(names, signatures, body, place);
  }
}
