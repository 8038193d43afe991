package kindred.term;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kindred.io.InputException;
import kindred.io.Text;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class SExpressionsTest {
  @Provide
  public static Arbitrary<Term> terms() {
    Arbitrary<String> names =
        Arbitraries.oneOf(
            Arbitraries.of("TheList", "[]", "[|]", "$apply", "?x", "12", "1.5", "#|", "#"),
            Arbitraries.strings().withChars("aB1 ()|\"\\;#?\r\né").ofMaxLength(4));
    Arbitrary<Term> leaves =
        Arbitraries.oneOf(
            names.map(Atom::new),
            names.map(Var::new),
            names.map(Str::new),
            Arbitraries.bigIntegers().map(Int::new),
            Arbitraries.doubles().map(Real::new));
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                leaves,
                inner.list().ofMaxSize(3).map(Terms::list),
                Combinators.combine(names, inner.list().ofMaxSize(3)).as(Struct::new)),
        3);
  }

  @Property(seed = "1", tries = 2000)
  void everyTermReadsBackEqual(@ForAll("terms") Term term) {
    assertEquals(term, SExpressions.parse(term.toString()));
    assertEquals(term, SExpressions.parse(SExpressions.pretty(term)));
  }

  @Property(seed = "1")
  void orderAgreesWithEquality(@ForAll("terms") Term a, @ForAll("terms") Term b) {
    assertEquals(a.equals(b), a.compareTo(b) == 0);
    assertEquals(Integer.signum(a.compareTo(b)), -Integer.signum(b.compareTo(a)));
  }

  @Property(seed = "1")
  void aUnifierMakesTermsEqual(@ForAll("terms") Term a, @ForAll("terms") Term b) {
    Substitution.EMPTY.unify(a, b).ifPresent(s -> assertEquals(s.apply(a), s.apply(b)));
    assertTrue(Substitution.EMPTY.unify(a, a).isPresent());
  }

  @Test
  void gdlIgnoresCaseAndQuotesNothing() {
    Term term = SExpressions.parse("(Cell (Foo) 0.5 007 -3 a|b ?X) ; note", Dialect.GDL);
    assertEquals("(cell foo 0.5 007 -3 a|b ?x)", SExpressions.gdl(term));
    assertEquals(List.of(new Atom("0.5"), new Atom("007"), Int.of(-3)), term.args().subList(1, 4));
  }

  @Test
  void blockCommentsNest() {
    assertEquals(new Atom("a"), SExpressions.parse("#| ( #| inner |# |# A", Dialect.LISP));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      value = {
        "(a)~(b (c)> f:2:1: this '(' is never closed",
        "(a))> f:1:4: this ')' closes nothing",
        "(a \"b)> f:1:4: this \" is never closed",
        "a #| b> f:1:3: this comment is never closed"
      })
  void faultsNameTheirPlace(String content, String message) {
    assertEquals(message, fault(content.replace('~', '\r')));
  }

  @Test
  void nestingIsLimited() {
    String deepest = "(a ".repeat(500) + ")".repeat(500);
    assertEquals("a", SExpressions.parse(deepest).name());
    assertEquals("f:1:1501: nested more than 500 deep", fault("(a " + deepest + ")"));
  }

  private static String fault(String content) {
    Text text = new Text("f", content);
    return assertThrows(InputException.class, () -> SExpressions.read(text, Dialect.STANDARD))
        .getMessage();
  }
}
