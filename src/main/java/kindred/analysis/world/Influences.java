package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.analysis.Rules;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.OpenRules;

/**
 * The signs of influence: which kinds of fact each action may make true, and which false. They say
 * neither when, nor of which objects.
 */
final class Influences {
  /** With more pairs of a kind of move and a kind of fact, any move may delete any fact. */
  private static final int MOST_PAIRS = 20_000;

  private final DependencyGraph graph;
  private final Resolvents resolvents;
  private final Map<Indicator, Boolean> readsMove = new HashMap<>();
  private final Map<Term, List<Term>> movesBehind = new HashMap<>();

  Influences(DependencyGraph graph, Resolvents resolvents) {
    this.graph = graph;
    this.resolvents = resolvents;
  }

  /**
   * Returns the findings {@code (mayAdd MOVE FACT)} and {@code (mayDelete MOVE FACT)}, in which all
   * that is not a constant of the rules is {@code anything}.
   *
   * @param actions the signatures of the moves
   */
  List<Term> findings(List<Term> actions) {
    List<Term> rules =
        graph.rulesOf(new Indicator("next", 1)).stream()
            .flatMap(rule -> resolvents.of(rule, this::readsMove).stream())
            .toList();
    Set<Term> findings = new TreeSet<>();
    rules.stream()
        .filter(rule -> !isFrame(rule))
        .forEach(rule -> findings.add(term("mayAdd", kind(move(rule)), kind(fact(rule)))));
    List<Term> moves = kindsOfMove(actions, rules);
    List<Term> facts = rules.stream().map(rule -> kind(fact(rule))).distinct().toList();
    boolean isSmall = (long) moves.size() * facts.size() <= MOST_PAIRS;
    if (!isSmall) {
      findings.add(OpenRules.UNREAD);
    }
    for (Term fact : facts) {
      List<Term> frames =
          rules.stream()
              .filter(rule -> isSmall && isFrame(rule) && !differ(fact(rule), fact))
              .flatMap(
                  rule ->
                      Substitution.EMPTY
                          .unify(fact(rule), open(fact, "$Fact"))
                          .map(found -> found.apply(rule))
                          .stream())
              .toList();
      List<Term> deleting =
          moves.stream()
              .filter(
                  move -> frames.stream().noneMatch(frame -> isSure(frame, open(move, "$Move"))))
              .toList();
      (deleting.equals(moves) ? List.of(OpenRules.ANYTHING) : deleting)
          .forEach(move -> findings.add(term("mayDelete", move, fact)));
    }
    return List.copyOf(findings);
  }

  /**
   * Returns the kinds of move that the rules tell apart, and each action of which they name none.
   */
  private static List<Term> kindsOfMove(List<Term> actions, List<Term> rules) {
    List<Term> named =
        rules.stream()
            .map(Influences::move)
            .filter(move -> !(move instanceof Var))
            .map(Influences::kind)
            .toList();
    Set<Indicator> known = named.stream().map(Indicator::of).collect(Collectors.toSet());
    Stream<Term> others =
        actions.stream()
            .map(Indicator::of)
            .filter(action -> !known.contains(action))
            .map(action -> kind(action.mostGeneral()));
    return Stream.concat(named.stream(), others).distinct().toList();
  }

  /** Tells whether a rule keeps all its facts through every move of a kind. */
  private boolean isSure(Term frame, Term move) {
    return Substitution.EMPTY
        .unify(move(frame), move)
        .filter(found -> Grounding.grounded(found.apply(move)).equals(Grounding.grounded(move)))
        .filter(
            found ->
                Collections.disjoint(
                    Terms.variables(found.apply(fact(frame))), Terms.variables(found.apply(move))))
        .map(found -> found.apply(frame))
        .filter(
            rule ->
                Rules.body(rule).stream().allMatch(literal -> isSure(literal, fact(rule), move)))
        .isPresent();
  }

  private boolean isSure(Term literal, Term kept, Term move) {
    if (literal.is("not", 1)) {
      return movesBehind(literal.arg(0)).stream().allMatch(asked -> differ(asked, move));
    }
    if (literal.is("distinct", 2)) {
      return differ(literal.arg(0), literal.arg(1));
    }
    if (graph.isStatic(literal)) {
      // A test of the kept fact's own objects is taken for a statement of their type.
      return literal.isGround()
          ? graph.rulesOf(Indicator.of(literal)).contains(literal)
          : Terms.variables(kept).containsAll(Terms.variables(literal));
    }
    return literal.is("does", 2) || literal.equals(term("true", kept));
  }

  /** Returns the move that each case of a literal asks for, or a variable. */
  private List<Term> movesBehind(Term literal) {
    return movesBehind.computeIfAbsent(
        Grounding.grounded(literal),
        unused ->
            resolvents.of(Rules.rule(term("holds"), List.of(literal)), this::readsMove).stream()
                .map(Influences::move)
                .toList());
  }

  private boolean readsMove(Term atom) {
    return readsMove.computeIfAbsent(
        Indicator.of(atom),
        relation -> graph.leaves(relation).stream().anyMatch(leaf -> leaf.is("does", 2)));
  }

  private static boolean differ(Term one, Term other) {
    return Substitution.EMPTY.unify(one, other).isEmpty();
  }

  private static boolean isFrame(Term rule) {
    return Rules.body(rule).contains(term("true", fact(rule)));
  }

  private static Term fact(Term rule) {
    return Rules.head(rule).arg(0);
  }

  private static Term move(Term rule) {
    return Rules.body(rule).stream()
        .filter(literal -> literal.is("does", 2))
        .map(literal -> literal.arg(1))
        .findFirst()
        .orElse(new Var("$Move"));
  }

  /** Keeps the name and the constant arguments of a move or a fact. */
  private static Term kind(Term form) {
    return form instanceof Var
        ? OpenRules.ANYTHING
        : form.arity() == 0
            ? form
            : term(
                form.name(),
                form.args().stream()
                    .map(arg -> arg.isGround() ? arg : OpenRules.ANYTHING)
                    .toList());
  }

  /** Returns a kind of move or fact with variables, whose names have some start. */
  private static Term open(Term kind, String name) {
    return kind.arity() == 0
        ? kind
        : term(
            kind.name(),
            IntStream.range(0, kind.arity())
                .mapToObj(
                    i -> kind.arg(i).equals(OpenRules.ANYTHING) ? new Var(name + i) : kind.arg(i))
                .toList());
  }
}
