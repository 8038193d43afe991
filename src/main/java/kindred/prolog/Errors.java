package kindred.prolog;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import kindred.io.Spelling;
import kindred.prolog.text.ClauseReader;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Var;

/** ISO's error terms, {@code error(Formal, context(Predicate, Advice))}, and their plain words. */
public final class Errors {
  private static final Var UNKNOWN = new Var(ClauseReader.ANONYMOUS + "context");

  private static final int LONGEST_CULPRIT = 200;

  private Errors() {}

  public static PrologException instantiation() {
    return error(new Atom("instantiation_error"));
  }

  public static PrologException type(String type, Term culprit) {
    return error(Struct.of("type_error", new Atom(type), culprit));
  }

  public static PrologException domain(String domain, Term culprit) {
    return error(Struct.of("domain_error", new Atom(domain), culprit));
  }

  public static PrologException permission(String action, String type, Term culprit) {
    return error(Struct.of("permission_error", new Atom(action), new Atom(type), culprit));
  }

  /** Returns an error whose formal part has one atom, such as {@code resource_error(memory)}. */
  public static PrologException of(String kind, String cause) {
    return error(Struct.of(kind, new Atom(cause)));
  }

  /** Returns the error for a goal that needs more memory than there is. */
  public static PrologException outOfMemory() {
    return of("resource_error", "memory");
  }

  /** Returns the error for something that SWI-Prolog has and Kindred has not. */
  public static PrologException unsupported(String what) {
    return error(Struct.of("unsupported", new Str(what)));
  }

  /** Returns an error that is known only by its message. */
  public static PrologException input(Throwable failure) {
    return error(Struct.of("input_error", new Str(String.valueOf(failure.getMessage()))));
  }

  /** Returns the error for calling an unknown predicate, which names the nearest known ones. */
  public static PrologException unknown(Indicator predicate, Collection<Indicator> known) {
    List<String> names =
        known.stream().map(Indicator::name).filter(name -> !name.startsWith("$")).toList();
    Optional<String> nearest = Spelling.nearest(predicate.name(), names);
    List<String> meant =
        known.stream()
            .filter(other -> nearest.equals(Optional.of(other.name())))
            .map(Indicator::toString)
            .distinct()
            .sorted()
            .toList();
    Term advice = new Str("did you mean " + String.join(" or ", meant) + "?");
    Term formal = Struct.of("existence_error", new Atom("procedure"), indicator(predicate));
    return new PrologException(Struct.of("error", formal, Struct.of("context", UNKNOWN, advice)));
  }

  /** Names the predicate in which an error arose, unless it has a context already. */
  public static PrologException in(Indicator predicate, PrologException error) {
    Term ball = error.ball();
    Term context = Struct.of("context", indicator(predicate), UNKNOWN);
    return ball.is("error", 2) && ball.arg(1).equals(UNKNOWN)
        ? new PrologException(Struct.of("error", ball.arg(0), context))
        : error;
  }

  public static Term indicator(Indicator predicate) {
    return Struct.of("/", new Atom(predicate.name()), Int.of(predicate.arity()));
  }

  public static PrologException error(Term formal) {
    return new PrologException(Struct.of("error", formal, UNKNOWN));
  }

  public static String describe(Term ball) {
    if (!ball.is("error", 2)) {
      return "nothing caught the exception " + show(ball);
    }
    Term context = ball.arg(1);
    boolean known = context.is("context", 2) && !ball.arg(0).is("input_error", 1);
    String where = known && context.arg(0).is("/", 2) ? show(context.arg(0)) + ": " : "";
    String advice = known && context.arg(1) instanceof Str text ? "; " + text.value() : "";
    return where + formal(ball.arg(0)) + advice;
  }

  private static String formal(Term error) {
    return switch (Indicator.of(error).toString()) {
      case "instantiation_error/0" -> "an argument is unbound where a value is needed";
      case "type_error/2", "domain_error/2" -> expected(error.arg(0), error.arg(1));
      case "existence_error/2" ->
          "unknown "
              + (error.arg(0).is("procedure", 0) ? "predicate" : words(error.arg(0)))
              + " "
              + show(error.arg(1));
      case "format_argument_type/2" ->
          "~" + error.arg(0).name() + " cannot print " + show(error.arg(1));
      case "assertion_error/2" ->
          "the assertion "
              + show(error.arg(1))
              + (error.arg(0).is("fail", 0) ? " failed" : " raised " + show(error.arg(0)));
      case "unsupported/1" -> words(error.arg(0)) + " is not supported";
      case "permission_error/3" ->
          error.arg(1).is("incomplete_table", 0)
              ? show(error.arg(2)) + " depends on itself through a negation, condition or aggregate"
              : error.arg(1).is("static_procedure", 0)
                  ? show(error.arg(2)) + " is built in and cannot be changed"
                  : "cannot %s the %s %s"
                      .formatted(words(error.arg(0)), words(error.arg(1)), show(error.arg(2)));
      case "evaluation_error/1" ->
          error.arg(0).is("zero_divisor", 0)
              ? "division by zero"
              : "arithmetic failed: " + words(error.arg(0));
      case "resource_error/1" ->
          error.arg(0).is("depth", 0)
              ? "the recursion is too deep, and is probably endless"
              : "out of " + words(error.arg(0)) + "; the goal may be endless";
      case "representation_error/1" ->
          error.arg(0).is("acyclic_term", 0)
              ? "a term contains itself, as after X = f(X)"
              : "cannot represent the " + words(error.arg(0));
      case "syntax_error/1" -> "syntax error: " + words(error.arg(0));
      case "input_error/1", "format/1" -> words(error.arg(0));
      default -> show(error);
    };
  }

  private static String expected(Term type, Term culprit) {
    return type.is("evaluable", 0)
        ? show(culprit) + " is not a number or an arithmetic function"
        : "expected "
            + (type.is("callable", 0) ? "a goal" : words(type))
            + ", found "
            + show(culprit);
  }

  private static String words(Term term) {
    return term instanceof Str text
        ? text.value()
        : term instanceof Atom ? term.name().replace('_', ' ') : show(term);
  }

  private static String show(Term term) {
    String text = Notation.STANDARD.print(term);
    return text.length() > LONGEST_CULPRIT ? text.substring(0, LONGEST_CULPRIT) + "..." : text;
  }
}
