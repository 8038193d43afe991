package kindred.workbench;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.Logic;
import kindred.prolog.Notation;
import kindred.term.Atom;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** The two notations of a goal. An answer comes back in the notation of its question. */
public enum Syntax {
  PROLOG,
  S_EXPRESSION;

  /** A goal as it was typed: perhaps after a word such as {@code why}, and in one notation. */
  record Question(Syntax syntax, Term goal) {}

  private static final Pattern COMMAND =
      Pattern.compile("\\s*(why\\s+not|why|trace|help|apropos)\\s+(?=[^\\s.=,;])");
  private static final Pattern LISP_VARIABLE = Pattern.compile("\\s\\?\\p{L}");

  /** Reads a goal, which is an S-expression if it starts with a parenthesis and is not Prolog. */
  static Question read(String text, Notation notation) {
    Matcher command = COMMAND.matcher(text);
    if (!command.lookingAt()) {
      return readGoal(text, notation);
    }
    String name = command.group(1).replaceAll("\\s+", "_");
    String rest = " ".repeat(command.end()) + text.substring(command.end());
    Question inner = readGoal(rest, notation);
    return new Question(inner.syntax, Struct.of(name, inner.goal));
  }

  private static Question readGoal(String text, Notation notation) {
    try {
      return new Question(PROLOG, notation.parse(text));
    } catch (InputException notProlog) {
      boolean prologLike = text.contains(",") && !LISP_VARIABLE.matcher(text).find();
      if (!text.stripLeading().startsWith("(") || (prologLike && !text.contains("\""))) {
        throw notProlog;
      }
      return new Question(S_EXPRESSION, Logic.goal(form(text)));
    }
  }

  private static Term form(String text) {
    List<Sentence> forms =
        SExpressions.read(new Text("goal", text.replaceFirst("\\.\\s*$", "")), Dialect.STANDARD);
    if (forms.size() != 1) {
      throw new InputException(Position.of("goal"), "expected one form; join goals with (and ...)");
    }
    return forms.get(0).term();
  }

  /**
   * Returns the length of the first whole goal of a text, or nothing if more must be typed. Prolog
   * ends at a full stop, and an S-expression at its closing parenthesis.
   */
  public static Optional<Integer> endOfGoal(String text) {
    Matcher command = COMMAND.matcher(text);
    String goal = command.lookingAt() ? text.substring(command.end()) : text;
    if (goal.stripLeading().startsWith("(") && isWholeForm(goal)) {
      return Optional.of(text.length());
    }
    boolean form = goal.stripLeading().startsWith("(") && LISP_VARIABLE.matcher(goal).find();
    boolean open = count(goal, '(') > count(goal, ')');
    if (form && open && !goal.stripTrailing().endsWith(".")) {
      return Optional.empty();
    }
    boolean faultyForm = form && !open && !goal.contains(","); // No more text could mend it.
    return Notation.endOfClause(text)
        .or(() -> faultyForm ? Optional.of(text.length()) : Optional.empty());
  }

  private static long count(String text, char wanted) {
    return text.chars().filter(c -> c == wanted).count();
  }

  private static boolean isWholeForm(String text) {
    try {
      Question question = readGoal(text, Notation.STANDARD);
      return question.syntax == S_EXPRESSION || question.goal instanceof Atom;
    } catch (InputException e) {
      return false;
    }
  }

  /** Writes a term. */
  public String print(Term term, Notation notation) {
    return this == PROLOG ? notation.print(term) : term.toString();
  }

  /** Writes a goal, with the connectives of this notation. */
  String printGoal(Term goal, Notation notation) {
    return print(this == PROLOG ? goal : formula(goal), notation);
  }

  private static Term formula(Term goal) {
    String connective =
        goal.is(",", 2) ? "and" : goal.is(";", 2) ? "or" : goal.is("\\+", 1) ? "not" : "";
    if (connective.isEmpty()) {
      return goal.is("\\==", 2) ? new Struct("different", goal.args()) : goal;
    }
    return Terms.term(connective, goal.args().stream().map(Syntax::formula).toList());
  }
}
