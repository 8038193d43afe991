package kindred.analogy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import kindred.analogy.cases.DescriptionReader;
import kindred.analogy.cases.FactReader;
import kindred.analogy.cases.SavedCases;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Term;

/**
 * What a file of cases holds. Reading one runs nothing.
 *
 * @param name the file's name
 * @param syntax how it writes terms
 * @param cases its cases, in order
 * @param declarations what it declares of predicates, for {@link Vocabulary#of}
 * @param libraries the names of the cases in each library that it defines
 */
public record CaseFile(
    String name,
    CaseSyntax syntax,
    List<Case> cases,
    List<Term> declarations,
    Map<String, List<String>> libraries) {
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)[^.].*\\.(dgr|vcb|meld|krf|case|cases|pool|sexp|pl)");
  private static final Pattern LISP_FORM =
      Pattern.compile("(?im)^[ \\t]*\\(\\s*(\\w+::?)?def(description|(ubiquitous-)?predicate)\\s");

  /** Copies the collections. */
  public CaseFile {
    cases = List.copyOf(cases);
    declarations = List.copyOf(declarations);
    libraries = Map.copyOf(libraries);
  }

  /** Tells whether a file's name says that it holds cases or a vocabulary. */
  public static boolean hasKnownExtension(String fileName) {
    return EXTENSION.matcher(fileName).matches();
  }

  /** Reads a file in whichever dialect its extension or, failing that, its content shows. */
  public static CaseFile read(Text text) {
    return read(text, false);
  }

  /** Sorts facts that have been read already into cases and declarations, as a file's would be. */
  public static CaseFile of(List<Sentence> facts) {
    String file = facts.isEmpty() ? "" : facts.get(0).position().file();
    return new FactReader(file, CaseSyntax.PROLOG, false).read(facts);
  }

  /** Tells whether a text is a saved library or pool. */
  public static boolean isSaved(Text text) {
    return SavedCases.FORMAT.opens(text);
  }

  /** Reads the declarations of a file, whether or not it uses their predicates. */
  public static List<Term> readDeclarations(Text text) {
    List<Term> declarations = read(text, true).declarations();
    if (declarations.isEmpty()) {
      throw new InputException(Position.of(text.name()), "declares no predicate");
    }
    return declarations;
  }

  private static CaseFile read(Text text, boolean isVocabulary) {
    if (isSaved(text)) {
      return SavedCases.read(text).asCaseFile();
    }
    CaseSyntax syntax = syntaxOf(text);
    if (syntax == CaseSyntax.LISP) {
      return new DescriptionReader(text).read();
    }
    List<Sentence> sentences =
        syntax == CaseSyntax.PROLOG
            ? FactReader.prologFacts(text)
            : SExpressions.read(text, Dialect.STANDARD);
    return new FactReader(text.name(), syntax, isVocabulary).read(sentences);
  }

  private static CaseSyntax syntaxOf(Text text) {
    String name = text.name().toLowerCase(Locale.ROOT);
    String start = text.content().stripLeading();
    if (name.endsWith(".pl")) {
      return CaseSyntax.PROLOG;
    }
    if (LISP_FORM.matcher(text.content()).find() || name.endsWith(".dgr")) {
      return CaseSyntax.LISP;
    }
    boolean parenthesised = start.isEmpty() || "(;#".indexOf(start.charAt(0)) >= 0;
    return parenthesised || hasKnownExtension(name) ? CaseSyntax.STANDARD : CaseSyntax.PROLOG;
  }

  /** Returns the case with a name, or the cases of the library with that name. */
  public List<Case> select(String wanted) {
    List<String> names = libraries.getOrDefault(wanted, List.of(wanted));
    List<Case> found = cases.stream().filter(one -> isAmong(one.name(), names)).toList();
    if (found.isEmpty()) {
      String hint = Spelling.hint(wanted, cases.stream().map(Case::name).toList());
      throw new InputException(Position.of(name), "holds no case named '" + wanted + "'" + hint);
    }
    return found;
  }

  private boolean isAmong(String caseName, List<String> names) {
    return syntax == CaseSyntax.LISP
        ? names.stream().anyMatch(caseName::equalsIgnoreCase)
        : names.contains(caseName);
  }
}
