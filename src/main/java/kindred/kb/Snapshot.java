package kindred.kb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.io.Version;
import kindred.prolog.Clause;
import kindred.prolog.Clauses;
import kindred.prolog.Expect;
import kindred.prolog.Notation;
import kindred.prolog.Prolog;
import kindred.prolog.PrologException;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.SavedForms;
import kindred.term.Sentence;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** A saved knowledge base; {@code docs/workbench.md} describes the format. */
final class Snapshot {
  private static final SavedForms FORMAT =
      new SavedForms("kindredKnowledgeBase", new Version("knowledge base", 1));

  private Snapshot() {}

  static boolean isOne(Text text) {
    return FORMAT.opens(text);
  }

  /** Writes the wanted clauses, with the declarations of their predicates and the operators. */
  static String write(Prolog prolog, Predicate<Clause> wanted) {
    Clauses clauses = prolog.clauses();
    StringBuilder text = new StringBuilder(FORMAT.opening() + "\n");
    prolog.notation().declarations().forEach(op -> text.append(op).append('\n'));
    for (Indicator predicate : clauses.ownPredicates()) {
      List<Clause> all = clauses.of(predicate);
      List<Clause> saved = all.stream().filter(wanted).toList();
      if (all.isEmpty() || !saved.isEmpty()) {
        declarations(predicate, clauses).forEach(entry -> text.append(entry).append('\n'));
        saved.forEach(clause -> text.append(entry(clause)).append('\n'));
      }
    }
    return text.append(SavedForms.END).append('\n').toString();
  }

  private static List<Term> declarations(Indicator predicate, Clauses clauses) {
    List<Term> args = List.of(new Atom(predicate.name()), Int.of(predicate.arity()));
    List<Term> entries = new ArrayList<>();
    if (clauses.isDynamic(predicate)) {
      entries.add(new Struct("dynamic", args));
    }
    if (clauses.isTabled(predicate)) {
      entries.add(new Struct("table", args));
    }
    return entries;
  }

  private static Term entry(Clause clause) {
    Position at = clause.position();
    Term entry =
        Struct.of(
            "clause",
            clause.term(),
            clause.source(),
            new Str(at.file()),
            Int.of(at.line()),
            Int.of(at.column()));
    if (!fits(entry, SavedForms.MAX_DEPTH)) {
      throw new InputException(
          at, "cannot save a clause of " + clause.predicate() + ": it is nested too deeply");
    }
    return entry;
  }

  private static boolean fits(Term term, int depth) {
    List<Term> parts = term instanceof Struct ? Terms.items(term).orElse(term.args()) : List.of();
    return depth > 0 && parts.stream().allMatch(part -> fits(part, depth - 1));
  }

  static Contents read(Text text) {
    Contents contents = new Contents();
    for (Sentence entry : FORMAT.readToEnd(text)) {
      try {
        add(entry, contents);
      } catch (PrologException e) {
        throw new InputException(entry.position(), e.getMessage(), e);
      }
    }
    return contents;
  }

  private static void add(Sentence sentence, Contents contents) {
    Term entry = sentence.term();
    switch (Indicator.of(entry).toString()) {
      case "op/3" -> contents.operators.add(checked(entry));
      case "dynamic/2" -> contents.dynamic.add(predicate(entry));
      case "table/2" -> contents.tabled.add(predicate(entry));
      case "clause/5" -> {
        Position at =
            new Position(
                Expect.text(entry.arg(2)),
                Expect.integer(entry.arg(3)),
                Expect.integer(entry.arg(4)));
        contents.clauses.add(Clause.of(entry.arg(0), at, Expect.ground(entry.arg(1))));
      }
      default ->
          throw new InputException(sentence.position(), "a saved knowledge base has no such entry");
    }
  }

  private static Term checked(Term op) {
    Notation.STANDARD.with(op);
    return op;
  }

  private static Indicator predicate(Term entry) {
    return Expect.indicator(new Struct("/", entry.args()));
  }
}
