package kindred.prolog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.Scanner.Kind;
import kindred.prolog.Scanner.Lexeme;
import kindred.term.Sentence;
import kindred.term.Var;

/** Reads a Prolog text one term at a time, so that each may change the operators of the next. */
final class ClauseReader {
  /** How the names of anonymous variables start. No written variable can. */
  static final String ANONYMOUS = "_#";

  private final Scanner scanner;
  private final Map<String, Integer> occurrences = new LinkedHashMap<>();
  private boolean stopped;

  ClauseReader(Text text) {
    this.scanner = new Scanner(text);
  }

  /** Returns the next term, which may lack its full stop if it is the last. */
  Optional<Sentence> next(Operators operators) {
    List<Lexeme> lexemes = new ArrayList<>();
    occurrences.clear();
    Lexeme lexeme;
    do {
      lexeme = scanner.next();
      lexemes.add(lexeme.kind() == Kind.VARIABLE ? variable(lexeme, lexemes.size()) : lexeme);
    } while (!lexeme.endsClause());
    stopped = lexeme.kind() == Kind.FULL_STOP;
    if (lexemes.size() == 1 && !stopped) {
      return Optional.empty();
    }
    Position start = lexemes.get(0).position();
    return Optional.of(
        new Sentence(Grammar.parse(Tokens.of(lexemes, operators), operators), start));
  }

  /** Tells whether the last term ended with a full stop. */
  boolean sawFullStop() {
    return stopped;
  }

  /** Returns the named variables that the last term holds only once. */
  List<String> singletons() {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Integer> variable : occurrences.entrySet()) {
      if (variable.getValue() == 1 && !variable.getKey().startsWith("_")) {
        names.add(variable.getKey());
      }
    }
    return names;
  }

  private Lexeme variable(Lexeme lexeme, int index) {
    String name = ((Var) lexeme.value()).name();
    occurrences.put(name, occurrences.getOrDefault(name, 0) + 1);
    return name.equals("_")
        ? new Lexeme(
            Kind.VARIABLE, new Var(ANONYMOUS + index), lexeme.position(), lexeme.attached())
        : lexeme;
  }
}
