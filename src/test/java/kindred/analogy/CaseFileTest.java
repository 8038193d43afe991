package kindred.analogy;

import static kindred.analogy.Examples.term;
import static kindred.analogy.Examples.terms;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.term.Term;
import kindred.term.Terms;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFileTest {
  private static CaseFile read(String name, String content) {
    return CaseFile.read(new Text(name, content));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          a.dgr  ~ (sme:defdescription c entities (a) expressions (((no P1) :name n) ((p a) :name p1)))
          a.dgr  ~ (in-package :x) (sme::defdescription "c" :notes "" :expressions ((P A) (no (p a))))
          a.txt  ~ (defdescription c "About c." (p a) #| (q a) |# (no (p a)))
          a.meld ~ (in-microtheory c) (p a) (no (p a))
          a.meld ~ (in-package :data) (in-microtheory c) (p a) (no (p a))
          a.krf  ~ (in-microtheory c) (genlMt c d) (comment p "x") (isa a p) (no (isa a p))
          c.case ~ (no (p a)) (p a) (p a) ; twice
          c.pl   ~ :- dynamic(p/1). p(a). in_microtheory(c). in_microtheory(d). in_microtheory(c). no(p(a)).
          c      ~ p(a). no(p(a)).
          """)
  void everyDialectGivesTheSameCase(String name, String content) {
    assertEquals(List.of(Case.of("c", terms("(p a) (no (p a))"))), read(name, content).cases());
  }

  @Test
  void aLispVocabularyDeclaresKindsAndTraits() {
    String content =
        """
        (sme:defpredicate |nearTo| (a b) relation :symmetric? t :commutative? nil)
        (sme::defpredicate bag ((item thing)) function :set? t)
        (sme:defubiquitous-predicate bag)
        """;
    assertEquals(
        terms(
            "(relation nearTo) (symmetric nearTo) (function bag) (commutative bag) (ubiquitous bag)"),
        CaseFile.readDeclarations(new Text("v.vcb", content)));
  }

  @Test
  void whatLooksLikeADeclarationOfAnEntityIsAFact() {
    CaseFile file = read("c.case", "(symmetric near) (near a b) (symmetric a) (genlPreds near by)");
    assertEquals(terms("(symmetric near) (genlPreds near by)"), file.declarations());
    assertEquals(terms("(symmetric a) (near a b)"), file.cases().get(0).facts());
  }

  @Test
  void casesAndLibrariesAreSelectedByName() {
    CaseFile file =
        read(
            "l.krf",
            """
            (in-microtheory Top) (isa lib CaseLibrary) (caseLibraryContains lib (CaseFn 2))
            (in-microtheory One) (p a) (in-microtheory (CaseFn 2)) (q a) (in-microtheory One) (r a)
            """);
    assertEquals(List.of("One", "(CaseFn 2)"), file.cases().stream().map(Case::name).toList());
    assertEquals(terms("(p a) (r a)"), file.select("One").get(0).facts());
    assertEquals(List.of(file.cases().get(1)), file.select("lib"));
    assertTrue(
        assertThrows(InputException.class, () -> file.select("one"))
            .getMessage()
            .contains("'One'"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          a.dgr   ~ (defdescription c ((no x) :name x))      ~ a.dgr:1:1: the label x is defined in terms
          a.dgr   ~ (defdescription)                          ~ a description needs a name
          a.dgr   ~ (defdescription c (p a) stray)            ~ expected an expression, found stray
          a.dgr   ~ (defdescription c expressions (p a))      ~ expected a list of expressions
          a.vcb   ~ (defpredicate p (a) relashun)             ~ relation, attribute, function or logical
          a.meld  ~ (p a) oops                                ~ a.meld:1:7: expected a fact in parentheses
          a.meld  ~ (p a                                      ~ never closed
          a.pl    ~ p(X) :- q(X).                             ~ a case holds facts, not rules
          a.cases ~ (kindredCases 2)                          ~ has format version 2
          a.cases ~ (kindredCases 1) (case a (p b))           ~ cut short
          a.pool  ~ (kindredCases 1) (generalisation g (members a b) (fact 3 (p a))) (end) ~ a.pool:1:18: a fact
          """)
  void aFaultIsReportedWithItsPlace(String name, String content, String message) {
    String actual = assertThrows(InputException.class, () -> read(name, content)).getMessage();
    assertTrue(actual.contains(message), actual);
  }

  @Test
  void labelsCannotExpandWithoutLimit() {
    String doubling =
        IntStream.range(0, 60)
            .mapToObj(i -> "((r l%d l%d) :name l%d)".formatted(i, i, i + 1))
            .collect(Collectors.joining());
    var refusal =
        assertThrows(
            InputException.class, () -> read("a.dgr", "(defdescription c " + doubling + ")"));
    assertTrue(refusal.getMessage().contains("expands to more than"));
  }

  @Test
  void resultsAreWrittenInTheSyntaxOfTheirFile() {
    Term form = term("(nearTo (AnalogySkolemFn a) B)");
    assertEquals("(|nearTo| (:skolem a) |B|)", CaseSyntax.LISP.write(form));
    assertEquals(form, CaseSyntax.PROLOG.read(CaseSyntax.PROLOG.write(form)));
  }

  @Property(seed = "1", tries = 100)
  void aSavedLibraryReadsBackWhateverItsNames(@ForAll long seed, @ForAll String name) {
    List<Term> facts = RandomCases.of(new Random(seed), 8, "e").facts();
    Case odd = Case.of(name, facts.stream().map(f -> Terms.mapSymbols(f, s -> s + name)).toList());
    CaseFile file =
        read("saved", new CaseLibrary(new Sme(RandomCases.VOCABULARY), List.of(odd)).save());
    assertEquals(List.of(odd), file.cases());
    assertEquals(RandomCases.VOCABULARY.declarations(), file.declarations());
  }

  @Test
  void aLispVocabularyMayOnlyNameUbiquitousPredicates() {
    assertEquals(
        terms("(ubiquitous bag)"),
        CaseFile.readDeclarations(new Text("v.vcb", "(sme:defubiquitous-predicate Bag)")));
  }
}
