package kindred.workbench;

import static kindred.term.Terms.term;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kindred.datalog.Definitions;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Output;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.Contents;
import kindred.kb.Format;
import kindred.kb.KnowledgeBase;
import kindred.learner.Belief;
import kindred.learner.Trial;
import kindred.prolog.Clause;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Prolog;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.Run;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.mapping.Analogy;
import kindred.transfer.report.Verdicts;
import org.jspecify.annotations.Nullable;

/** The predicates that analyse, learn and transfer. Each result becomes a microtheory of facts. */
final class TransferPredicates implements Library, Format {
  private final Supplier<KnowledgeBase> kb;
  private final GamePredicates games;
  private final List<Theory> theories;
  private final long seed;
  private final Map<Term, LearnedGame> learned = new HashMap<>();
  private final Map<Game, List<Term>> findings = new HashMap<>();
  private TransferPipeline.@Nullable Session session;

  TransferPredicates(
      Supplier<KnowledgeBase> kb, GamePredicates games, List<Theory> theories, long seed) {
    this.kb = kb;
    this.games = games;
    this.theories = theories;
    this.seed = seed;
  }

  @Override
  public void define(Definitions define) {
    define.values(
        "analysis",
        2,
        (goal, p) ->
            findings.computeIfAbsent(games.game(goal.arg(0)), session()::analyze).stream());
    define.function("learn", 2, (goal, p) -> learn(goal.arg(0)));
    define.function("transfer", 3, (goal, p) -> transfer(goal.arg(0), goal.arg(1)));
    define.action("save_learned", 2, (goal, p) -> save(goal.arg(0), Expect.path(goal.arg(1)), p));
  }

  @Override
  public Optional<Contents> read(Text text, Term microtheory) {
    if (!LearnedGameFile.isOne(text)) {
      return Optional.empty();
    }
    LearnedGame game = session().source(text);
    learned.put(microtheory, game);
    return Optional.of(Contents.of(clauses(facts(game, microtheory), text.name(), microtheory)));
  }

  List<Position> usedClauses() {
    return session == null ? List.of() : session.usedClauses();
  }

  private TransferPipeline.Session session() {
    if (session == null) {
      session = new TransferPipeline(theories).open(TransferSettings.of(seed));
    }
    return session;
  }

  private Term learn(Term name) {
    LearnedGame game = session().source(games.text(name));
    Term microtheory = term("learned", stem(game.name()));
    store(microtheory, game, facts(game, microtheory));
    return microtheory;
  }

  private Term transfer(Term sourceNames, Term targetName) {
    Problem target = Problem.Opener.DEFAULT.read(games.text(targetName));
    List<LearnedGame> sources =
        Terms.items(Expect.ground(sourceNames)).orElse(List.of(sourceNames)).stream()
            .map(
                name ->
                    Objects.requireNonNull(
                        learned.get(learned.containsKey(name) ? name : learn(name))))
            .toList();
    Run run = session().transferAndMaster(sources, target);
    Term microtheory = term("transferred", stem(target.name()));
    List<Term> facts = facts(run.with(), microtheory);
    facts.add(term("regret", microtheory, new Real(run.regret())));
    facts.addAll(trials("trialWithout", run.without().trials(), microtheory));
    run.analogies().forEach(analogy -> facts.addAll(pairs(analogy, microtheory)));
    run.refuted().forEach(belief -> facts.add(term("refuted", microtheory, belief.fact())));
    for (Verdicts.Entry entry : Verdicts.of(run).entries()) {
      Term carried = entry.belief().fact();
      facts.add(term("carriedOver", microtheory, carried, term(entry.verdict().word())));
      facts.add(term("provenance", microtheory, carried, entry.belief().provenance()));
    }
    store(microtheory, run.with(), facts.stream().distinct().toList());
    return microtheory;
  }

  private void store(Term microtheory, LearnedGame game, List<Term> facts) {
    learned.put(microtheory, game);
    kb.get().store(microtheory, clauses(facts, game.name(), microtheory));
  }

  private void save(Term microtheory, Path file, Prolog prolog) {
    LearnedGame game = learned.get(microtheory);
    if (game == null) {
      throw new InputException(
          prolog.notation().print(microtheory) + " is not the result of learn/2 or transfer/3");
    }
    Output.ofSession().write(file, LearnedGameFile.write(game));
  }

  private static List<Term> facts(LearnedGame game, Term microtheory) {
    List<Term> facts = new ArrayList<>();
    for (Belief belief : game.beliefs()) {
      Term stated =
          belief.fact().is(":-", 2)
              ? term("modelClause", microtheory, belief.fact())
              : belief.fact();
      facts.add(stated);
      facts.add(
          term("provenance", microtheory, stated, origin(belief.provenance(), game.trials())));
    }
    facts.addAll(trials("trial", game.trials(), microtheory));
    facts.add(term("mastered", microtheory, term(game.isMastered() ? "yes" : "no")));
    return facts;
  }

  /** Adds to an observation what the learner was trying to do when it made it. */
  private static Term origin(Term provenance, List<Trial> trials) {
    Optional<Term> purpose =
        provenance.is("observedIn", 2)
            ? nth(trials, provenance.arg(0))
                .flatMap(trial -> nth(trial.turns(), provenance.arg(1)))
                .flatMap(turn -> turn.purpose().stream().findFirst())
            : Optional.empty();
    return purpose.map(task -> term("experiment", provenance, task)).orElse(provenance);
  }

  private static <T> Optional<T> nth(List<T> items, Term number) {
    return IntStream.range(0, items.size())
        .filter(i -> number.equals(Int.of(i + 1L)))
        .mapToObj(items::get)
        .findFirst();
  }

  private static List<Term> trials(String name, List<Trial> trials, Term microtheory) {
    List<Term> facts = new ArrayList<>();
    for (Trial trial : trials) {
      facts.add(
          term(
              name,
              microtheory,
              Int.of(facts.size() + 1L),
              Int.of(trial.score()),
              Terms.list(trial.moves())));
    }
    return facts;
  }

  private static List<Term> pairs(Analogy analogy, Term microtheory) {
    List<Term> facts = new ArrayList<>();
    for (Analogy.Pair pair : analogy.pairs()) {
      String basis = pair.basis().name().toLowerCase(Locale.ROOT);
      Term evidence = Terms.list(pair.evidence().stream().map(both -> term("-", both)).toList());
      facts.add(
          term(
              "mapped",
              microtheory,
              term(pair.source()),
              term(pair.target()),
              term(basis, evidence)));
    }
    return facts;
  }

  private static List<Clause> clauses(List<Term> facts, String file, Term microtheory) {
    return facts.stream().map(fact -> Clause.of(fact, Position.of(file), microtheory)).toList();
  }

  private static Term stem(String file) {
    return new Atom(file.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?<=.)\\.[^.]*$", ""));
  }
}
