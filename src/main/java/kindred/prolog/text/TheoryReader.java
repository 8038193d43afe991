package kindred.prolog.text;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.Clause;
import kindred.prolog.Core;
import kindred.prolog.Errors;
import kindred.prolog.Expect;
import kindred.prolog.Notation;
import kindred.prolog.PrologException;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;

/** Reads a file's clauses and directives, and translates each to the form in which it is loaded. */
public final class TheoryReader {
  private static final int DEEPEST_INCLUDE = 20;

  public final List<Sentence> sentences = new ArrayList<>();
  public final List<String> warnings = new ArrayList<>();

  /** The index after the last {@code =>} rule of each predicate that has some. */
  private final Map<Indicator, Integer> matched = new HashMap<>();

  private final Deque<Position> conditions = new ArrayDeque<>();
  private Notation notation;
  private Modules module = new Modules();

  /** Reads a text, or throws {@link InputException} at its first fault. */
  public TheoryReader(Text text, Notation notation) {
    this.notation = notation;
    read(text, 0);
    if (!conditions.isEmpty()) {
      throw new InputException(conditions.element(), "this :- if has no :- endif");
    }
    matched.entrySet().stream()
        .sorted(Map.Entry.<Indicator, Integer>comparingByValue().reversed())
        .forEach(
            last -> {
              Position position = sentences.get(last.getValue() - 1).position();
              sentences.add(
                  last.getValue(), new Sentence(Matching.otherwise(last.getKey()), position));
            });
  }

  private void read(Text text, int depth) {
    ClauseReader reader = new ClauseReader(text);
    for (Optional<Sentence> next = next(reader);
        next.isPresent() && !next.get().term().is("end_of_file", 0);
        next = next(reader)) {
      Position position = next.get().position();
      if (!reader.sawFullStop()) {
        throw Scanner.fault(position, "this clause has no full stop at its end");
      }
      Term term = next.get().term();
      try {
        if (term.is(":-", 1) || term.is("?-", 1)) {
          directive(Expect.callable(term.arg(0)), position, depth);
        } else {
          clause(term, position);
        }
      } catch (PrologException e) {
        throw new InputException(position, String.valueOf(e.getMessage()), e);
      }
      for (String name : reader.singletons()) {
        warnings.add(
            "%s: the variable %s is used only once; if that is meant, write _%2$s"
                .formatted(position, name));
      }
    }
  }

  /** Reads on. A branch for another Prolog may not parse, which counts only if it is loaded. */
  private Optional<Sentence> next(ClauseReader reader) {
    while (true) {
      try {
        return reader.next(notation);
      } catch (InputException e) {
        if (conditions.isEmpty() || !reader.sawFullStop()) {
          throw e;
        }
        Term complaint = Struct.of("throw", Errors.input(e).ball());
        sentences.add(new Sentence(Struct.of(":-", complaint), conditions.element()));
      }
    }
  }

  private static Text included(Term name, Position position) {
    if (name.is("library", 1)) {
      String file = Expect.fileName(name.arg(0)).toString().replace(File.separatorChar, '/');
      return Text.bundled("prolog/library/" + file + ".pl");
    }
    Path beside = Expect.path(new Atom(position.file())).resolveSibling(Expect.fileName(name));
    return Text.read(Folders.isFile(beside) ? beside : Path.of(beside + ".pl"));
  }

  private void directive(Term goal, Position position, int depth) {
    if (goal.is("include", 1)) {
      if (depth == DEEPEST_INCLUDE) {
        throw new InputException(position, "files include each other more than " + depth + " deep");
      }
      read(included(goal.arg(0), position), depth + 1);
      return;
    }
    if (goal.is("if", 1)) {
      conditions.push(position);
    } else if (conditions.isEmpty()
        && (goal.is("elif", 1) || goal.is("else", 0) || goal.is("endif", 0))) {
      throw new InputException(position, "this :- " + goal.name() + " has no :- if");
    } else if (goal.is("endif", 0)) {
      conditions.pop();
    } else if (goal.is("module", 2)) {
      module = new Modules(goal);
    }
    notation = Directives.after(goal, notation, position.file());
    sentences.add(new Sentence(Struct.of(":-", module.directive(goal)), position));
  }

  private void clause(Term term, Position position) {
    Term clause = module.clause(translate(term));
    Indicator predicate = Clause.of(clause, position, Clause.USER).predicate();
    if (predicate.arity() == 2
        && predicate.name().matches("(.*:)?goal_expansion|.*:term_expansion")) {
      warnings.add(position + ": " + predicate + " is not supported, and expands nothing");
    }
    if (!module.isLibrary()) {
      Core.requireDefinable(predicate);
    }
    sentences.add(new Sentence(clause, position));
    if (term.is("=>", 2)) {
      matched.put(predicate, sentences.size());
    }
  }

  /** Returns the clause for a grammar rule or a {@code =>} rule, and any other term as it is. */
  public static Term translate(Term term) {
    return term.is("-->", 2) ? new Dcg().rule(term) : term.is("=>", 2) ? Matching.rule(term) : term;
  }
}
