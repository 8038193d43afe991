package kindred.prolog;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.prolog.TermWriter.Style;
import kindred.term.Atom;
import kindred.term.Calculator;
import kindred.term.Int;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The built-in predicates on atoms, strings, characters and numerals. */
final class TextPredicates {
  private static final Pattern NUMERAL = Pattern.compile("\\s*[-+]?[0-9][^\\s%]*(?<!\\.)");

  private TextPredicates() {}

  static void define(Library.Definitions define) {
    conversion(define, "atom_chars", Atom::new, TextPredicates::chars);
    conversion(define, "atom_codes", Atom::new, TextPredicates::codes);
    conversion(define, "atom_string", Atom::new, Str::new);
    conversion(define, "string_chars", Str::new, TextPredicates::chars);
    conversion(define, "string_codes", Str::new, TextPredicates::codes);
    conversion(define, "string_to_atom", Str::new, Atom::new);
    conversion(define, "number_chars", TextPredicates::requireNumber, TextPredicates::chars);
    conversion(define, "number_codes", TextPredicates::requireNumber, TextPredicates::codes);
    conversion(define, "name", text -> number(text).orElse(new Atom(text)), TextPredicates::codes);
    define.function("atom_length", 2, (g, p) -> Int.of(points(Expect.text(g.arg(0))).length));
    define.function("string_length", 2, (g, p) -> Int.of(points(text(g.arg(0))).length));
    define.function("text_to_string", 2, (g, p) -> new Str(text(g.arg(0))));
    define.function("upcase_atom", 2, (g, p) -> new Atom(text(g.arg(0)).toUpperCase(Locale.ROOT)));
    define.function(
        "downcase_atom", 2, (g, p) -> new Atom(text(g.arg(0)).toLowerCase(Locale.ROOT)));
    define.values("$number", 2, (g, p) -> number(text(g.arg(0))).stream());
    define.relation("char_code", 2, (g, p) -> Stream.of(charCode(g.arg(0), g.arg(1))));
    define.test("$char_class", 2, (g, p) -> isOfClass(Expect.integer(g.arg(0)), g.arg(1)));
    define.relation("atom_concat", 3, (g, p) -> concat(g, Atom::new));
    define.relation("string_concat", 3, (g, p) -> concat(g, Str::new));
    define.relation("sub_atom", 5, (g, p) -> parts(g, Atom::new));
    define.relation("sub_string", 5, (g, p) -> parts(g, Str::new));
    define.relation("atomic_list_concat", 3, (g, p) -> Stream.of(join(g)));
    define.function(
        "split_string", 4, (g, p) -> split(text(g.arg(0)), text(g.arg(1)), text(g.arg(2))));
    define.function(
        "$term_text", 2, (g, p) -> new Str(p.notation().write(g.arg(0), Style.QUOTED, 1200)));
    define.function("$text_term", 2, (g, p) -> p.session().fresh(parse(text(g.arg(0)), p)));
  }

  /** Returns the text of an atom, string or number, or of a list of codes or characters. */
  static String text(Term term) {
    if (!term.is(Terms.CONS, 2) && !term.equals(Terms.NIL)) {
      return Expect.text(term);
    }
    return Expect.list(term).stream().map(TextPredicates::character).collect(Collectors.joining());
  }

  private static String character(Term item) {
    if (item instanceof Int && Character.isValidCodePoint(Expect.integer(item))) {
      return Character.toString(Expect.integer(item));
    }
    return Expect.require(
            item instanceof Atom && points(item.name()).length == 1, "character", item)
        .name();
  }

  /** Relates two forms of a text. The second may be given in any form, as a string for codes. */
  private static void conversion(
      Library.Definitions define,
      String name,
      Function<String, Term> left,
      Function<String, Term> right) {
    define.relation(
        name,
        2,
        (goal, prolog) -> {
          Term first = goal.arg(0);
          Term second = goal.arg(1);
          if (first instanceof Var) {
            return Stream.of(Struct.of(name, left.apply(text(second)), second));
          }
          if (!second.isGround() || second.equals(Terms.NIL)) {
            return Stream.of(Struct.of(name, first, right.apply(Expect.text(first))));
          }
          boolean same = left.apply(Expect.text(first)).equals(left.apply(text(second)));
          return same ? Stream.of(goal) : Stream.of();
        });
  }

  private static Term chars(String text) {
    return Terms.list(text.codePoints().mapToObj(c -> new Atom(Character.toString(c))).toList());
  }

  private static Term codes(String text) {
    return Terms.list(text.codePoints().mapToObj(Int::of).toList());
  }

  private static Optional<Term> number(String text) {
    try {
      return NUMERAL.matcher(text).matches()
          ? Optional.of(Notation.STANDARD.parse(text.strip().replaceFirst("^\\+", "")))
              .filter(Calculator::isNumber)
          : Optional.empty();
    } catch (InputException notANumber) {
      return Optional.empty();
    }
  }

  private static Term requireNumber(String text) {
    return number(text).orElseThrow(() -> Errors.of("syntax_error", "illegal_number"));
  }

  private static Term parse(String text, Prolog prolog) {
    try {
      return prolog.notation().parse(text);
    } catch (InputException e) {
      throw Errors.of(
          "syntax_error", String.valueOf(e.getMessage()).replaceFirst(".*?syntax error: ", ""));
    }
  }

  private static Term charCode(Term character, Term code) {
    String text =
        character(
            character instanceof Var
                ? Int.of(Expect.integer(code))
                : new Atom(Expect.atom(character)));
    return Struct.of("char_code", new Atom(text), Int.of(text.codePointAt(0)));
  }

  private static boolean isOfClass(int c, Term kind) {
    return switch (Expect.atom(kind)) {
      case "alpha", "csym" -> Character.isLetterOrDigit(c) || c == '_';
      case "csymf" -> Character.isLetter(c) || c == '_';
      case "alnum" -> Character.isLetterOrDigit(c);
      case "digit" -> Character.isDigit(c);
      case "space" -> Character.isWhitespace(c);
      case "white" -> c == ' ' || c == '\t';
      case "upper" -> Character.isUpperCase(c);
      case "lower" -> Character.isLowerCase(c);
      case "punct" -> c > ' ' && c < 127 && !Character.isLetterOrDigit(c);
      case "graph" -> !Character.isWhitespace(c) && !Character.isISOControl(c);
      case "ascii" -> c < 128;
      case "end_of_line" -> c == '\n' || c == '\r';
      default -> throw Errors.domain("char_type", kind);
    };
  }

  private static Stream<Term> concat(Term goal, Function<String, Term> make) {
    Term left = goal.arg(0);
    Term right = goal.arg(1);
    if (!(left instanceof Var || right instanceof Var)) {
      String whole = Expect.text(left) + Expect.text(right);
      return match(goal.arg(2), whole, make).map(all -> Struct.of(goal.name(), left, right, all));
    }
    int[] whole = points(Expect.text(goal.arg(2)));
    int known = left instanceof Var ? whole.length - length(right) : length(left);
    return range(left instanceof Var && right instanceof Var ? -1 : known, whole.length)
        .filter(at -> known >= 0)
        .boxed()
        .flatMap(
            at ->
                match(left, slice(whole, 0, at), make)
                    .flatMap(
                        front ->
                            match(right, slice(whole, at, whole.length), make)
                                .map(back -> Struct.of(goal.name(), front, back, goal.arg(2)))));
  }

  /** Answers {@code sub_atom(Whole, Before, Length, After, Part)}. */
  private static Stream<Term> parts(Term goal, Function<String, Term> make) {
    int[] whole = points(Expect.text(goal.arg(0)));
    int after = given(goal.arg(3));
    int length = goal.arg(4) instanceof Var ? given(goal.arg(2)) : length(goal.arg(4));
    int before =
        given(goal.arg(1)) < 0 && after >= 0 && length >= 0
            ? Math.max(0, whole.length - after - length)
            : given(goal.arg(1));
    return range(before, whole.length)
        .boxed()
        .flatMap(
            from ->
                range(
                        length < 0 && after >= 0
                            ? Math.max(0, whole.length - from - after)
                            : length,
                        whole.length - from)
                    .boxed()
                    .flatMap(
                        size ->
                            match(goal.arg(4), slice(whole, from, from + size), make)
                                .map(
                                    part ->
                                        Struct.of(
                                            goal.name(),
                                            goal.arg(0),
                                            Int.of(from),
                                            Int.of(size),
                                            Int.of(whole.length - from - size),
                                            part))));
  }

  /** Returns a count that is given, or -1. */
  private static int given(Term count) {
    return count instanceof Var ? -1 : Expect.integer(count);
  }

  /** Returns the numbers up to a limit, or just the one that is given. */
  private static IntStream range(int given, int limit) {
    return given < 0
        ? IntStream.rangeClosed(0, limit)
        : IntStream.rangeClosed(given, Math.min(given, limit));
  }

  /** Returns an argument if it spells a text, or the text if the argument is unbound. */
  private static Stream<Term> match(Term arg, String text, Function<String, Term> make) {
    return arg instanceof Var
        ? Stream.of(make.apply(text))
        : Expect.text(arg).equals(text) ? Stream.of(arg) : Stream.of();
  }

  private static Term join(Term goal) {
    String separator = Expect.text(goal.arg(1));
    if (goal.arg(0).isGround() || separator.isEmpty()) {
      String whole =
          Expect.list(goal.arg(0)).stream()
              .map(Expect::text)
              .collect(Collectors.joining(separator));
      return Struct.of(
          goal.name(),
          goal.arg(0),
          goal.arg(1),
          match(goal.arg(2), whole, Atom::new).findFirst().orElse(new Atom(whole)));
    }
    List<Atom> pieces =
        Stream.of(Expect.text(goal.arg(2)).split(Pattern.quote(separator), -1))
            .map(Atom::new)
            .toList();
    return Struct.of(goal.name(), Terms.list(pieces), goal.arg(1), goal.arg(2));
  }

  /** Splits a text at each separator, and strips the padding from it and from each piece. */
  private static Term split(String text, String separators, String padding) {
    Pattern ends = Pattern.compile("\\A%1$s+|%1$s+\\z".formatted(anyOf(padding)));
    String gap = "%s(?:%s)*".formatted(anyOf(separators), anyOf(padding));
    String[] pieces = ends.matcher(text).replaceAll("").split(gap, -1);
    return Terms.list(
        Stream.of(pieces).map(piece -> new Str(ends.matcher(piece).replaceAll(""))).toList());
  }

  private static String anyOf(String characters) {
    return characters.isEmpty()
        ? "(?!)"
        : characters
            .codePoints()
            .mapToObj("\\x{%x}"::formatted)
            .collect(Collectors.joining("", "[", "]"));
  }

  private static int length(Term text) {
    return text instanceof Var ? 0 : points(Expect.text(text)).length;
  }

  private static int[] points(String text) {
    return text.codePoints().toArray();
  }

  private static String slice(int[] points, int from, int to) {
    return new String(points, from, to - from);
  }
}
