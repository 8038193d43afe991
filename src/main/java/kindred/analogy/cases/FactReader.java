package kindred.analogy.cases;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Vocabulary;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Reads a file that is a sequence of facts: {@code .meld}, {@code .krf}, plain S-expressions or
 * Prolog. {@code (in-microtheory NAME)} switches to a case; facts before any belong to a case named
 * after the file.
 */
public final class FactReader {
  private static final Pattern KRF_BOOKKEEPING =
      Pattern.compile("genlMt|comment|arity|arg[0-9]*(Isa|Genl)|resultIsa|resultGenl");
  private static final Set<String> KRF_CONTAINERS = Set.of("Microtheory", "Case", "CaseLibrary");

  private final String file;
  private final CaseSyntax syntax;
  private final boolean isVocabulary;
  private final boolean isKrf;
  private final Map<String, List<Term>> facts = new LinkedHashMap<>();
  private final Set<Term> declarations = new LinkedHashSet<>();
  private final Map<String, List<String>> libraries = new LinkedHashMap<>();
  private String current;

  public FactReader(String file, CaseSyntax syntax, boolean isVocabulary) {
    this.file = file;
    this.syntax = syntax;
    this.isVocabulary = isVocabulary;
    this.isKrf = file.toLowerCase(Locale.ROOT).endsWith(".krf");
    this.current = file.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", "");
  }

  /** Returns the facts of a Prolog file, passing over its directives. */
  public static List<Sentence> prologFacts(Text text) {
    List<Sentence> facts = new ArrayList<>();
    for (Sentence clause : Theory.read(text).sentences()) {
      if (clause.term().is(":-", 2)) {
        throw new InputException(clause.position(), "a case holds facts, not rules");
      }
      if (!clause.term().is(":-", 1)) {
        facts.add(clause);
      }
    }
    return facts;
  }

  public CaseFile read(List<Sentence> sentences) {
    sentences.forEach(this::requireFact);
    Set<Term> entities = plainEntities(sentences);
    sentences.forEach(sentence -> accept(sentence.term(), entities));
    List<Case> cases = new ArrayList<>();
    facts.forEach((name, stated) -> cases.add(Case.of(name, stated)));
    return new CaseFile(file, syntax, cases, List.copyOf(declarations), libraries);
  }

  /** Returns the symbols that the facts use as arguments and never as functors. */
  private static Set<Term> plainEntities(List<Sentence> sentences) {
    Set<Term> entities = new HashSet<>();
    Set<Term> functors = new HashSet<>();
    sentences.stream()
        .map(Sentence::term)
        .filter(form -> !Vocabulary.isDeclaration(form))
        .flatMap(form -> Terms.subterms(form).stream())
        .forEach(
            part -> {
              if (part instanceof Struct) {
                functors.add(new Atom(part.name()));
              } else {
                entities.add(part);
              }
            });
    entities.removeAll(functors);
    return entities;
  }

  private void requireFact(Sentence sentence) {
    Term term = sentence.term();
    if (!(term instanceof Struct) && syntax != CaseSyntax.PROLOG) {
      throw new InputException(sentence.position(), "expected a fact in parentheses, not " + term);
    }
    if (Case.isDeeperThan(Case.MAX_DEPTH, term)) {
      throw new InputException(sentence.position(), "nested more than " + Case.MAX_DEPTH + " deep");
    }
  }

  private void accept(Term form, Set<Term> entities) {
    if (form.arity() > 0 && Set.of("in-microtheory", "in_microtheory").contains(form.name())) {
      current = nameOf(form.arg(0));
    } else if (form.is("caseLibraryContains", 2)) {
      libraries
          .computeIfAbsent(nameOf(form.arg(0)), name -> new ArrayList<>())
          .add(nameOf(form.arg(1)));
    } else if (isDeclaration(form, entities)) {
      declarations.add(form);
    } else if (!form.is("in-package", 1) && !(isKrf && isBookkeeping(form))) {
      facts
          .computeIfAbsent(current, name -> new ArrayList<>())
          .add(isKrf ? attributes(form) : form);
    }
  }

  static String nameOf(Term name) {
    return name instanceof Atom ? name.name() : name.toString();
  }

  /** In a case, {@code (symmetric square)} is a fact if other facts have square as an entity. */
  private boolean isDeclaration(Term form, Set<Term> entities) {
    return Vocabulary.isDeclaration(form)
        && (isVocabulary || form.arity() == 2 || !entities.contains(form.arg(0)));
  }

  private static boolean isBookkeeping(Term form) {
    return KRF_BOOKKEEPING.matcher(form.name()).matches()
        || (form.is("isa", 2) && KRF_CONTAINERS.contains(form.arg(1).name()));
  }

  /** Rewrites {@code (isa x C)} as the attribute {@code (C x)}, wherever it occurs. */
  private Term attributes(Term form) {
    if (form.is("isa", 2) && form.arg(1) instanceof Atom collection) {
      declarations.add(Struct.of(Trait.ATTRIBUTE.word(), collection));
      return Struct.of(collection.name(), attributes(form.arg(0)));
    }
    return form instanceof Struct
        ? Expressions.of(
            Expressions.functor(form),
            Expressions.arguments(form).stream().map(this::attributes).toList())
        : form;
  }
}
