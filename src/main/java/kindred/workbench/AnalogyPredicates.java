package kindred.workbench;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.CaseLibrary;
import kindred.analogy.Generalisation;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Parameters;
import kindred.analogy.Pool;
import kindred.analogy.Reminding;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.Contents;
import kindred.kb.Format;
import kindred.kb.KnowledgeBase;
import kindred.prolog.Clause;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Prolog;
import kindred.term.Real;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.term.Terms;

/** The predicates that match, retrieve and generalise cases, and the reader of SME's own files. */
final class AnalogyPredicates implements Library, Format {
  private final Supplier<KnowledgeBase> kb;

  AnalogyPredicates(Supplier<KnowledgeBase> kb) {
    this.kb = kb;
  }

  @Override
  public void define(Definitions define) {
    define.values("match", 3, (goal, p) -> match(goal, Terms.NIL, new Cases(p)));
    define.values("match", 4, (goal, p) -> match(goal, goal.arg(2), new Cases(p)));
    define.relation("retrieve", 4, (goal, p) -> retrieve(goal, new Cases(p)));
    define.values("generalize", 2, (goal, p) -> generalize(goal, Terms.NIL, new Cases(p)));
    define.values("generalize", 3, (goal, p) -> generalize(goal, goal.arg(1), new Cases(p)));
  }

  @Override
  public Optional<Contents> read(Text text, Term microtheory) {
    String name = text.name().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".dgr") && !name.endsWith(".vcb") && !CaseFile.isSaved(text)) {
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
    return Optional.of(Contents.of(clauses));
  }

  private static Stream<Term> match(Term goal, Term optionList, Cases cases) {
    MatchOptions options = new MatchOptions(optionList);
    Case base = cases.read(goal.arg(0));
    Case target = cases.read(goal.arg(1));
    Match match = cases.sme(options.parameters).match(base, target, options.filters);
    cases.warnIf(match.truncated());
    return match.mappings().stream().map(AnalogyPredicates::describe);
  }

  private static Stream<Term> retrieve(Term goal, Cases cases) {
    Case probe = cases.read(goal.arg(0));
    List<Case> stored = cases.readAll(goal.arg(1));
    List<Reminding> found = new CaseLibrary(cases.sme(Parameters.DEFAULT), stored).retrieve(probe);
    cases.warnIf(found.stream().anyMatch(each -> each.match().truncated()));
    return found.stream().map(each -> describe(goal, each, cases));
  }

  private static Stream<Term> generalize(Term goal, Term optionList, Cases cases) {
    MatchOptions options = new MatchOptions(optionList);
    List<Case> examples = cases.readAll(goal.arg(0));
    Pool pool = new Pool(cases.sme(options.parameters), options.pool, List.of());
    examples.forEach(pool::add);
    cases.warnIf(pool.truncated());
    return pool.items().stream().map(item -> describe(item, options.pool.cutoff(), cases));
  }

  private static Term describe(Mapping mapping) {
    List<Term> pairs = new ArrayList<>();
    mapping.entities().forEach((base, target) -> pairs.add(term("-", base, target)));
    List<Term> inferences = mapping.inferences().stream().map(Inference::form).toList();
    return term("mapping", new Real(mapping.score()), Terms.list(pairs), Terms.list(inferences));
  }

  private static Term describe(Term goal, Reminding found, Cases cases) {
    Term mapping = describe(found.match().best().orElseThrow());
    return term(goal.name(), goal.arg(0), goal.arg(1), cases.given(found.stored().name()), mapping);
  }

  private static Term describe(Generalisation item, double cutoff, Cases cases) {
    List<Term> facts = new ArrayList<>();
    item.probabilities(cutoff).forEach((fact, p) -> facts.add(term("-", fact, new Real(p))));
    List<Term> members = item.members().stream().map(cases::given).toList();
    return term("generalization", Terms.list(members), Terms.list(facts));
  }

  /** The cases of one goal, each a list of facts or a microtheory, and their vocabulary. */
  private final class Cases {
    private final Map<String, Term> given = new LinkedHashMap<>();
    private final List<Term> declarations = new ArrayList<>();
    private final Prolog prolog;

    Cases(Prolog prolog) {
      this.prolog = prolog;
    }

    List<Case> readAll(Term list) {
      return Expect.list(list).stream().map(this::read).toList();
    }

    Case read(Term written) {
      String name = Expect.bound(written).toString();
      given.put(name, written);
      return Case.of(name, Terms.items(written).orElseGet(() -> factsOf(written)));
    }

    private List<Term> factsOf(Term microtheory) {
      CaseFile file =
          CaseFile.of(
              kb.get().contents(microtheory).stream()
                  .filter(Clause::isFact)
                  .map(clause -> new Sentence(clause.head(), clause.position()))
                  .toList());
      if (file.cases().isEmpty()) {
        kb.get().require(microtheory);
      }
      declarations.addAll(file.declarations());
      return file.cases().stream().flatMap(each -> each.facts().stream()).toList();
    }

    void warnIf(boolean truncated) {
      if (truncated) {
        kb.get().warn(Match.TRUNCATED);
      }
    }

    Term given(String name) {
      return Objects.requireNonNull(given.get(name));
    }

    /** Returns a matcher with the vocabulary that the facts in view declare. */
    Sme sme(Parameters parameters) {
      KnowledgeBase.clauses(prolog).filter(Clause::isFact).forEach(c -> declarations.add(c.head()));
      return new Sme(Vocabulary.of(declarations), parameters);
    }
  }
}
