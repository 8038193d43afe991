package kindred.analogy.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Generalisation;
import kindred.analogy.Pool;
import kindred.analogy.Scoring;
import kindred.analogy.Vocabulary;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.io.Version;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.SExpressions;
import kindred.term.SavedForms;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * The saved form of a library or pool:
 *
 * <pre>
 * (kindredCases 1)
 * (settings THRESHOLD CUTOFF)
 * (declare DECLARATION)
 * (case NAME FACT ...)
 * (generalisation NAME (members NAME ...) (entity ENTITY INSTANCE ...) ... (fact COUNT FACT) ...)
 * (end)
 * </pre>
 */
public final class SavedCases {
  public static final SavedForms FORMAT =
      new SavedForms("kindredCases", new Version("case library or pool", 1));

  private final String file;
  private final List<Term> declarations = new ArrayList<>();
  private final List<Generalisation> items = new ArrayList<>();
  private Pool.Settings settings = Pool.Settings.DEFAULT;

  private SavedCases(String file) {
    this.file = file;
  }

  public static String ofLibrary(Vocabulary vocabulary, List<Case> cases) {
    return write(vocabulary, cases.stream().map(SavedCases::form));
  }

  public static String ofPool(Pool.Saved pool) {
    Term settings =
        Struct.of(
            "settings", new Real(pool.settings().threshold()), new Real(pool.settings().cutoff()));
    return write(
        pool.vocabulary(),
        Stream.concat(Stream.of(settings), pool.items().stream().map(SavedCases::form)));
  }

  private static String write(Vocabulary vocabulary, Stream<Term> forms) {
    Stream<Term> declared = vocabulary.declarations().stream().map(d -> Struct.of("declare", d));
    return Stream.of(Stream.of(FORMAT.opening()), declared, forms, Stream.of(SavedForms.END))
        .flatMap(part -> part)
        .map(form -> SExpressions.pretty(form) + "\n")
        .collect(Collectors.joining());
  }

  private static Term form(Case saved) {
    return form("case", new Atom(saved.name()), saved.facts());
  }

  private static Term form(Generalisation item) {
    if (item.isOutlier()) {
      return form(item.asCase(0));
    }
    List<Term> parts = new ArrayList<>();
    parts.add(new Struct("members", item.members().stream().map(Atom::new).toList()));
    item.entities().forEach((entity, instances) -> parts.add(form("entity", entity, instances)));
    item.counts().forEach((fact, count) -> parts.add(Struct.of("fact", Int.of(count), fact)));
    return form("generalisation", new Atom(item.name()), parts);
  }

  private static Term form(String functor, Term first, List<Term> rest) {
    return new Struct(functor, Stream.concat(Stream.of(first), rest.stream()).toList());
  }

  public static Pool.Saved readPool(Text text) {
    SavedCases archive = read(text);
    return new Pool.Saved(
        Vocabulary.of(archive.declarations), archive.settings, List.copyOf(archive.items));
  }

  public static SavedCases read(Text text) {
    SavedCases archive = new SavedCases(text.name());
    for (Sentence sentence : FORMAT.readToEnd(text)) {
      try {
        archive.accept(sentence.term());
      } catch (InputException e) {
        throw new InputException(sentence.position(), String.valueOf(e.getMessage()), e);
      }
    }
    return archive;
  }

  /** Returns the cases, each generalisation being the case of its probable facts. */
  public CaseFile asCaseFile() {
    List<Case> cases = items.stream().map(item -> item.asCase(settings.cutoff())).toList();
    return new CaseFile(file, CaseSyntax.STANDARD, cases, declarations, Map.of());
  }

  private void accept(Term form) {
    if (form.is("declare", 1) && Vocabulary.isDeclaration(form.arg(0))) {
      declarations.add(form.arg(0));
    } else if (form.is("settings", 2)) {
      settings = new Pool.Settings(number(form.arg(0)), number(form.arg(1)));
    } else if (form.name().equals("case") && form.arity() > 0) {
      items.add(Generalisation.outlier(Case.of(form.arg(0).name(), rest(form))));
    } else if (form.name().equals("generalisation") && form.arity() > 1) {
      items.add(generalisation(form.arg(0).name(), rest(form)));
    } else {
      throw new InputException("expected settings, a declaration, a case or a generalisation");
    }
  }

  private static Generalisation generalisation(String name, List<Term> parts) {
    if (!parts.get(0).name().equals("members") || parts.get(0).arity() < 2) {
      throw new InputException("a generalisation starts with two or more members");
    }
    List<String> members = parts.get(0).args().stream().map(Term::name).toList();
    Map<Term, Integer> counts = new HashMap<>();
    Map<Term, List<Term>> entities = new HashMap<>();
    for (Term part : parts.subList(1, parts.size())) {
      if (part.is("fact", 2) && part.arg(0) instanceof Int && part.arg(1) instanceof Struct) {
        Scoring.requireWithin("a fact's count", number(part.arg(0)), 1, members.size());
        counts.put(part.arg(1), (int) number(part.arg(0)));
      } else if (part.name().equals("entity") && part.arity() > 0) {
        entities.put(part.arg(0), rest(part));
      } else {
        throw new InputException("expected (fact COUNT FACT) or (entity ...), found " + part);
      }
    }
    return new Generalisation(name, members, counts, entities);
  }

  private static List<Term> rest(Term form) {
    return form.args().subList(1, form.arity());
  }

  private static double number(Term term) {
    if (term instanceof Int whole) {
      return whole.value().doubleValue();
    }
    if (term instanceof Real real) {
      return real.value();
    }
    throw new InputException("expected a number, found " + term);
  }
}
