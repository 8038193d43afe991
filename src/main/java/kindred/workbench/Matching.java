package kindred.workbench;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.Format;
import kindred.kb.KnowledgeBase;
import kindred.prolog.Clause;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Prolog;
import kindred.term.Real;
import kindred.term.Term;
import kindred.term.Terms;

/** The predicate that matches two cases, and the reader of SME's own files. */
final class Matching implements Library, Format {
  private final Supplier<KnowledgeBase> kb;

  Matching(Supplier<KnowledgeBase> kb) {
    this.kb = kb;
  }

  @Override
  public void define(Definitions define) {
    define.values("match", 3, (goal, prolog) -> match(goal.arg(0), goal.arg(1), prolog));
  }

  @Override
  public Optional<List<Clause>> read(Text text, Term microtheory) {
    String name = text.name().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".dgr") && !name.endsWith(".vcb")) {
      return Optional.empty();
    }
    CaseFile file = CaseFile.read(text);
    Position position = Position.of(text.name());
    List<Clause> clauses = new ArrayList<>();
    file.declarations().forEach(fact -> clauses.add(Clause.of(fact, position, term("BaseKB"))));
    for (Case each : file.cases()) {
      Term home = file.cases().size() == 1 ? microtheory : term(each.name());
      each.facts().forEach(fact -> clauses.add(Clause.of(fact, position, home)));
    }
    return Optional.of(clauses);
  }

  /** Matches under the vocabulary that the visible facts declare. */
  private Stream<Term> match(Term base, Term target, Prolog prolog) {
    Vocabulary vocabulary = Vocabulary.of(facts(KnowledgeBase.clauses(prolog)));
    return new Sme(vocabulary)
        .match(asCase(base), asCase(target)).mappings().stream().map(Matching::describe);
  }

  private Case asCase(Term given) {
    return Terms.items(Expect.bound(given))
        .map(facts -> Case.of("list", facts))
        .orElseGet(
            () ->
                Case.of(given.name(), facts(kb.get().contents(kb.get().require(given)).stream())));
  }

  private static List<Term> facts(Stream<Clause> clauses) {
    return clauses.filter(Clause::isFact).map(Clause::head).toList();
  }

  private static Term describe(Mapping mapping) {
    List<Term> pairs =
        mapping.entities().entrySet().stream()
            .map(pair -> term("-", pair.getKey(), pair.getValue()))
            .toList();
    List<Term> inferences = mapping.inferences().stream().map(Inference::form).toList();
    return term("mapping", new Real(mapping.score()), Terms.list(pairs), Terms.list(inferences));
  }
}
