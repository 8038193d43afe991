package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Forms;
import kindred.learner.outline.Instance;
import kindred.learner.outline.Lexicon;
import kindred.learner.strategy.Strategy;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * A source's clauses and methods, restated of the forms of its outline: each fact and move is an
 * {@link Instance}.
 */
final class Restatement {
  private static final Set<String> MOVE_WRAPPERS =
      Set.of(
          LearnedClause.ADDS,
          LearnedClause.DELETES,
          "legal",
          Program.DOES,
          "doAction",
          "prepareFor");

  /**
   * One piece of knowledge.
   *
   * @param original what was learned
   * @param cases what it says of each action or value, for a target that cannot take it in general
   */
  record Statement(Term original, Term general, List<Term> cases) {}

  private final Lexicon words;
  private final List<Term> outline;
  private final List<Term> knowledge;
  private final SpecialCases special;

  Restatement(List<Term> outline, List<Term> knowledge) {
    this.outline = outline;
    this.knowledge = knowledge;
    words = new Lexicon(outline);
    special = new SpecialCases(outline, words, knowledge);
  }

  /** Returns the move that a statement is about: that of a clause, or the last of a method. */
  static Optional<Instance> moveOf(Term statement) {
    return Terms.subterms(statement.is(":-", 2) ? statement.arg(0) : statement).stream()
        .flatMap(part -> Instance.in(part).stream())
        .filter(instance -> instance.form().is(Forms.MOVE, 2))
        .reduce((first, last) -> last);
  }

  /** Returns all that the source knows. */
  List<Statement> statements() {
    return knowledge.stream()
        .flatMap(
            original ->
                Stream.concat(Stream.of(forAnyGoal(original)), special.implied(original))
                    .map(
                        each ->
                            new Statement(
                                original,
                                restated(each),
                                special.cases(each).map(this::restated).toList())))
        .toList();
  }

  /**
   * Returns what each move of an action did to its own objects. The model's clause on that may
   * speak of a board, or of something else that a target lacks.
   */
  List<Statement> plainEffects() {
    Map<String, String> heads =
        Map.of("alwaysAdds", LearnedClause.ADDS, "alwaysDeletes", LearnedClause.DELETES);
    List<Statement> effects = new ArrayList<>();
    for (Term seen : outline) {
      if (seen.arity() == 3
          && heads.containsKey(seen.name())
          && !outline.contains(term("drifts", seen.arg(1)))) {
        Instance move = Instance.general(seen.arg(0));
        Instance fact =
            new Instance(
                seen.arg(1),
                Terms.items(seen.arg(2)).orElse(List.of()).stream()
                    .map(number -> move.args().get(((Int) number).intValue() - 1))
                    .toList());
        String head = heads.getOrDefault(seen.name(), LearnedClause.ADDS);
        effects.add(
            new Statement(
                term(
                    ":-",
                    term(head, move.written(), fact.written()),
                    Conjunctions.of(words.conditions(move).orElse(List.of()))),
                term(":-", term(head, move.asTerm(), fact.asTerm()), term("true")),
                List.of()));
      }
    }
    return effects;
  }

  /**
   * Returns the goals that hold whenever a move is legal, by the rules or by the learned
   * precondition.
   */
  List<Term> conditions(Instance move) {
    return words.conditions(move).orElseGet(() -> learnedConditions(move.written())).stream()
        .map(goal -> withInstances(goal, false))
        .toList();
  }

  private List<Term> learnedConditions(Term move) {
    return special
        .clauses("legal", 1)
        .flatMap(
            clause ->
                Substitution.EMPTY
                    .unify(clause.arg(0).arg(0), move)
                    .map(found -> found.apply(clause.arg(1)))
                    .stream())
        .limit(1)
        .flatMap(body -> Conjunctions.goals(body).stream())
        .filter(goal -> goal.is(Program.HOLDS, 1))
        .toList();
  }

  /**
   * The method for winning is for the target's own goal. That of a game keeps the steps on the way
   * that name no object.
   */
  private Term forAnyGoal(Term known) {
    if (!Strategy.isTop(known)) {
      return known;
    }
    boolean isOpen = outline.stream().anyMatch(fact -> fact.is("analysed", 1));
    Stream<Term> means =
        Strategy.steps(known).stream()
            .filter(
                step -> {
                  List<Instance> about =
                      Terms.subterms(withInstances(step, false)).stream()
                          .flatMap(part -> Instance.in(part).stream())
                          .toList();
                  return about.size() == 1
                      && isOpen
                      && Forms.columns(about.get(0).form()).isEmpty()
                      && !outline.contains(term("wanted", about.get(0).form()));
                });
    return Strategy.method(
        term("true"),
        Strategy.task(known),
        Stream.concat(means, Stream.of(Strategy.WHOLE_GOAL)).toList());
  }

  /** An object that a move's conditions find is the one of which the knowledge asks the same. */
  private Term restated(Term known) {
    Term statement = withInstances(known, false);
    List<Term> facts =
        Terms.subterms(statement).stream()
            .filter(
                part ->
                    part.arity() == 1
                        && !MOVE_WRAPPERS.contains(part.name())
                        && Instance.in(part.arg(0)).isPresent())
            .filter(
                part ->
                    !Strategy.isMethod(statement)
                        || !Terms.subterms(Strategy.task(statement)).contains(part))
            .map(part -> part.arg(0))
            .toList();
    Substitution same = Substitution.EMPTY;
    for (Term goal :
        moveOf(statement)
            .filter(move -> words.conditions(move).isPresent())
            .map(this::conditions)
            .orElse(List.of())) {
      same =
          same.unifyWithAny(goal.arg(0), Program.isWrapper(goal) ? facts : List.of())
              .filter(
                  found ->
                      facts.stream().allMatch(fact -> found.apply(fact).equals(fact))
                          && found.apply(known).equals(known))
              .findFirst()
              .orElse(same);
    }
    return Strategy.isMethod(statement)
        ? forAnyObjects(same.apply(statement))
        : same.apply(statement);
  }

  /** Where a game has no types, a method may name an object of its move that stands for any. */
  private Term forAnyObjects(Term method) {
    List<Term> objects =
        moveOf(method)
            .filter(move -> words.conditions(move).isPresent())
            .map(Instance::args)
            .orElse(List.of());
    return withValues(
        method,
        value ->
            value.isGround() && objects.contains(value)
                ? new Var("Any" + objects.indexOf(value))
                : value);
  }

  private static Term withValues(Term part, UnaryOperator<Term> rewrite) {
    return Instance.in(part)
        .map(
            instance ->
                new Instance(instance.form(), instance.args().stream().map(rewrite).toList())
                    .asTerm())
        .orElseGet(
            () ->
                part.arity() == 0
                    ? part
                    : term(
                        part.name(),
                        part.args().stream().map(arg -> withValues(arg, rewrite)).toList()));
  }

  private Term withInstances(Term part, boolean isMove) {
    if (isMove && !(part instanceof Var)) {
      return words.move(part).asTerm();
    }
    if (words.isFact(part)) {
      return words.fact(part).asTerm();
    }
    return part.arity() == 0
        ? part
        : term(
            part.name(),
            IntStream.range(0, part.arity())
                .mapToObj(
                    i -> withInstances(part.arg(i), i == 0 && MOVE_WRAPPERS.contains(part.name())))
                .toList());
  }
}
