package kindred.prolog.builtins;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import kindred.io.InputException;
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
import kindred.prolog.text.Scanner;
import kindred.term.Calculator;
import kindred.term.Term;

/** The predicates that convert between atoms, strings, numbers, characters and codes. */
final class TextBuiltins {
  private static final Pattern NUMERAL =
      Pattern.compile("[-+]?[0-9](?:'(?:.|\\\\.*|'')|[^\\s%]*(?<!\\.))", Pattern.DOTALL);

  private TextBuiltins() {}

  static void define(Builtins define) {
    conversion(define, "atom_chars", Symbol::of, TextBuiltins::chars);
    conversion(define, "atom_codes", Symbol::of, TextBuiltins::codes);
    conversion(define, "atom_string", Symbol::of, Chars::new);
    conversion(define, "string_chars", Chars::new, TextBuiltins::chars);
    conversion(define, "string_codes", Chars::new, TextBuiltins::codes);
    conversion(define, "string_to_atom", Chars::new, Symbol::of);
    conversion(
        define, "name", text -> number(text).orElseGet(() -> Symbol.of(text)), TextBuiltins::codes);
    define.test("number_chars", 2, (m, a) -> numeral(m, a, TextBuiltins::chars));
    define.test("number_codes", 2, (m, a) -> numeral(m, a, TextBuiltins::codes));
    define.test("atom_number", 2, TextBuiltins::atomNumber);
    define.test(
        "atom_length",
        2,
        (m, a) -> length(m, a[0].isNil() ? "" : Check.atomic(a[0], "text"), a[1]));
    define.test("string_length", 2, (m, a) -> length(m, Check.text(a[0]), a[1]));
    define.function("text_to_string", 2, (m, a) -> new Chars(Check.text(a[0])));
    define.function("upcase_atom", 2, (m, a) -> recased(a[0], Character::toUpperCase));
    define.function("downcase_atom", 2, (m, a) -> recased(a[0], Character::toLowerCase));
    define.test("char_code", 2, TextBuiltins::charCode);
    define.test("$char_class", 2, (m, a) -> isOfClass(Check.code(a[0]), a[1]));
    define.function("$upper", 2, (m, a) -> new Fixnum(Character.toUpperCase(Check.code(a[0]))));
    define.function("$lower", 2, (m, a) -> new Fixnum(Character.toLowerCase(Check.code(a[0]))));
    define.test("string_code", 3, TextBuiltins::stringCode);
  }

  /** Relates two forms of a text. The second may be given in any form, as a string for codes. */
  private static void conversion(
      Builtins define, String name, Function<String, Cell> left, Function<String, Cell> right) {
    define.test(
        name,
        2,
        (m, a) -> {
          if (name.equals("atom_chars") || name.equals("atom_codes")) {
            Check.require(
                a[1] instanceof Ref || a[1] instanceof Chars || a[1].isCons() || a[1].isNil(),
                "list",
                a[1]);
          }
          if (a[0] instanceof Ref) {
            return m.unify(a[0], left.apply(Check.text(a[1])));
          }
          String text =
              name.startsWith("string") && a[0].isCons()
                  ? Check.text(a[0])
                  : Check.atomic(a[0], "atom");
          boolean spelled = a[1].isCons() ? Walks.isGround(a[1]) : a[1].isAtomic() && !a[1].isNil();
          return spelled
              ? left.apply(Check.text(a[1])).isSameConstant(left.apply(text))
              : m.unify(a[1], right.apply(text));
        });
  }

  private static boolean isText(Cell term) {
    if (!term.isCons()) {
      return term.isAtomic();
    }
    List<Cell> items = new ArrayList<>();
    return Walks.items(term, items::add).isNil()
        && (items.stream().allMatch(Check::isCharacter)
            || items.stream().allMatch(Cell::isInteger));
  }

  static Cell character(int code) {
    return Symbol.of(Character.toString(code));
  }

  static Cell chars(String text) {
    return each(text, TextBuiltins::character);
  }

  static Cell codes(String text) {
    return each(text, Fixnum::new);
  }

  private static Cell each(String text, IntFunction<Cell> item) {
    Cell list = Symbol.NIL;
    for (int end = text.length(); end > 0; end -= Character.charCount(text.codePointBefore(end))) {
      list = Compound.cons(item.apply(text.codePointBefore(end)), list);
    }
    return list;
  }

  private static Optional<Cell> number(String text) {
    if (!NUMERAL.matcher(text).matches()) {
      return Optional.empty();
    }
    try {
      Term number = Notation.STANDARD.parse(text.startsWith("+") ? text.substring(1) : text);
      return Calculator.isNumber(number) ? Optional.of(Scope.constant(number)) : Optional.empty();
    } catch (InputException notANumber) {
      return Optional.empty();
    }
  }

  private static boolean numeral(Machine m, Cell[] a, Function<String, Cell> spelling) {
    if (a[0] instanceof Ref || (isText(a[1]) && !a[1].isNil())) {
      Check.require(a[1].isCons() || a[1].isNil() || a[1] instanceof Chars, "list", a[1]);
      String text = Check.text(a[1]).stripLeading();
      return m.unify(
          a[0], number(text).orElseThrow(() -> Errors.of("syntax_error", "illegal_number")));
    }
    return m.unify(
        a[1], spelling.apply(Check.atomic(Check.require(a[0].isNumber(), "number", a[0]))));
  }

  private static boolean atomNumber(Machine m, Cell[] a) {
    if (a[0] instanceof Ref) {
      return m.unify(a[0], Symbol.of(Check.atomic(Check.require(a[1].isNumber(), "number", a[1]))));
    }
    Check.require(a[0] instanceof Symbol || a[0] instanceof Chars, "atom", a[0]);
    return number(Check.atomic(a[0])).filter(number -> m.unify(a[1], number)).isPresent();
  }

  private static boolean length(Machine m, String text, Cell length) {
    Check.require(length instanceof Ref || length.isInteger(), "integer", length);
    return m.unify(length, new Fixnum(text.codePointCount(0, text.length())));
  }

  private static boolean charCode(Machine m, Cell[] a) {
    if (a[0] instanceof Ref) {
      return m.unify(a[0], character(Check.code(a[1])));
    }
    int code = Check.character(a[0]);
    return a[1] instanceof Ref ? m.unify(a[1], new Fixnum(code)) : Check.code(a[1]) == code;
  }

  private static boolean stringCode(Machine m, Cell[] a) {
    String text = Check.text(a[1]);
    long place = Check.integer(a[0]);
    int count = text.codePointCount(0, text.length());
    if (place < 0) {
      throw Check.domain("not_less_than_zero", a[0]);
    }
    if (place == 0 || place > count) {
      return false;
    }
    int offset =
        count == text.length() ? (int) place - 1 : text.offsetByCodePoints(0, (int) place - 1);
    return m.unify(a[2], new Fixnum(text.codePointAt(offset)));
  }

  /** Changes the case of each character by itself, so that the length stays. */
  private static Cell recased(Cell text, IntUnaryOperator change) {
    int[] codes = Check.text(text).codePoints().map(change).toArray();
    return Symbol.of(new String(codes, 0, codes.length));
  }

  private static boolean isOfClass(int c, Cell kind) {
    return switch (Check.atom(kind)) {
      case "alpha" -> Character.isLetter(c);
      case "csym", "prolog_identifier_continue" -> Character.isLetterOrDigit(c) || c == '_';
      case "csymf" -> Character.isLetter(c) || c == '_';
      case "alnum" -> Character.isLetterOrDigit(c);
      case "digit" -> Character.isDigit(c);
      case "space" -> Character.isWhitespace(c) && (c <= '\r' || c >= ' ');
      case "white" -> c == ' ' || c == '\t';
      case "upper" -> Character.isUpperCase(c);
      case "lower", "prolog_atom_start" -> Character.isLowerCase(c);
      case "prolog_var_start" -> Character.isUpperCase(c) || c == '_';
      case "prolog_symbol" -> Scanner.isSymbol(c);
      case "punct" -> c > ' ' && c < 127 && !Character.isLetterOrDigit(c);
      case "graph" -> !Character.isWhitespace(c) && !Character.isISOControl(c);
      case "print" -> !Character.isISOControl(c);
      case "cntrl" -> Character.isISOControl(c);
      case "ascii" -> c < 128;
      case "end_of_line" -> c >= '\n' && c <= '\r';
      case "newline" -> c == '\n';
      case "period" -> ".?!".indexOf(c) >= 0;
      case "quote" -> "'\"`".indexOf(c) >= 0;
      case "paren" -> "()[]{}".indexOf(c) >= 0;
      default -> throw Check.domain("char_type", kind);
    };
  }
}
