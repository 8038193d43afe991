package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.OpenRules;

/**
 * The findings by which {@code prolog/learner/grid.pl} reads a board in the game's own facts. Cells
 * are {@code (cell COLUMN ROW)}, by number.
 *
 * <ul>
 *   <li>{@code (position FACT THING X Y)}, with variables: the fact puts the thing at X and Y;
 *   <li>{@code (coordinate AXIS SYMBOL NUMBER)}, where the game writes coordinates as symbols;
 *   <li>{@code (landmark THING CELL)}: a plain fact puts the thing there;
 *   <li>{@code (legalStep FROM TO)}, where the rules of legality hold the map.
 * </ul>
 */
public final class BoardFindings {
  private static final Var THING = new Var("Thing");
  private static final Var X = new Var("X");
  private static final Var Y = new Var("Y");
  private static final int MOST_CELLS = 10_000;

  private final Normaliser normaliser;
  private final Analysis analysis;
  private final Term avatar;
  private final List<Term> positions;
  private final Set<Term> findings = new LinkedHashSet<>();

  private BoardFindings(Normaliser normaliser, Analysis analysis, Term avatar) {
    this.normaliser = normaliser;
    this.analysis = analysis;
    this.avatar = avatar;
    String predicate = analysis.findings("spatialLocationPred").get(0).arg(0).name();
    positions =
        normaliser.start().stream()
            .filter(f -> f.is(predicate, 3) && f.arg(1) instanceof Int && f.arg(2) instanceof Int)
            .toList();
  }

  /** Returns the findings, or none if no one fact gives the place of an avatar. */
  public static List<Term> of(Normaliser normaliser, Analysis analysis, OpenRules rules) {
    return analysis.findings("avatar").stream()
        .limit(1)
        .filter(avatar -> normaliser.writtenPosition(avatar.arg(0), X, Y).isPresent())
        .flatMap(
            avatar -> new BoardFindings(normaliser, analysis, avatar.arg(0)).find(rules).stream())
        .toList();
  }

  private Set<Term> find(OpenRules rules) {
    Map<Term, Term> written = new LinkedHashMap<>();
    for (Term placed : positions) {
      normaliser
          .writtenPosition(placed.arg(0), X, Y)
          .ifPresentOrElse(
              fact -> written.put(placed.arg(0), fact),
              () ->
                  findings.add(
                      term("landmark", placed.arg(0), cell(placed.arg(1), placed.arg(2)))));
    }
    namePositions(written);
    nameCoordinates();
    positions.stream()
        .filter(placed -> placed.arg(0).equals(avatar))
        .findFirst()
        .ifPresent(own -> survey(own, rules));
    return findings;
  }

  /**
   * Of the predicates that have a place for the thing, one is for any thing and the others for
   * those that they have.
   */
  private void namePositions(Map<Term, Term> written) {
    Optional<Term> usual =
        written.entrySet().stream()
            .filter(each -> !general(each.getValue(), each.getKey()).equals(each.getValue()))
            .collect(
                Collectors.groupingBy(
                    each -> general(each.getValue(), each.getKey()),
                    LinkedHashMap::new,
                    Collectors.summingInt(each -> each.getKey().equals(avatar) ? 1 : 2)))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey);
    written.forEach(
        (thing, fact) ->
            findings.add(
                usual
                    .filter(general(fact, thing)::equals)
                    .map(any -> term("position", any, THING, X, Y))
                    .orElse(term("position", fact, thing, X, Y))));
  }

  private static Term general(Term fact, Term thing) {
    return Terms.mapLeaves(fact, leaf -> leaf.equals(thing) ? THING : leaf);
  }

  private static Term cell(Term x, Term y) {
    return term("cell", x, y);
  }

  private void nameCoordinates() {
    Term pattern = normaliser.writtenPosition(avatar, X, Y).orElseThrow();
    boolean isSymbol = true;
    for (int n = 1; isSymbol; n++) {
      Term number = Int.of(n);
      Substitution named =
          normaliser
              .writtenPosition(avatar, number, number)
              .flatMap(fact -> Substitution.EMPTY.unify(pattern, fact))
              .orElse(Substitution.EMPTY);
      List<Var> axes = Stream.of(X, Y).filter(axis -> named.apply(axis) instanceof Atom).toList();
      axes.forEach(
          axis ->
              findings.add(
                  term("coordinate", term(axis.equals(X) ? "x" : "y"), named.apply(axis), number)));
      isSymbol = !axes.isEmpty();
    }
  }

  /** Imagines the avatar in each cell that legal steps lead to, from wherever anything starts. */
  private void survey(Term own, OpenRules rules) {
    Term written = normaliser.writtenPosition(avatar, own.arg(1), own.arg(2)).orElseThrow();
    findings.add(term("startsIn", cell(own.arg(1), own.arg(2))));
    if (!rules.consults(OpenRules.Question.LEGAL, written)) {
      return;
    }
    Set<Term> steps = new LinkedHashSet<>();
    Set<Term> seen =
        new LinkedHashSet<>(
            positions.stream().map(placed -> cell(placed.arg(1), placed.arg(2))).toList());
    Deque<Term> open = new ArrayDeque<>(seen);
    while (!open.isEmpty() && seen.size() <= MOST_CELLS) {
      Term from = open.remove();
      List<Term> state =
          normaliser.start().stream()
              .map(
                  fact ->
                      fact.equals(own) ? term(own.name(), avatar, from.arg(0), from.arg(1)) : fact)
              .toList();
      for (Term move : rules.legalMoves(normaliser.written(state))) {
        offset(normaliser.view(move, state))
            .map(step -> cell(plus(from.arg(0), step.get(0)), plus(from.arg(1), step.get(1))))
            .filter(to -> steps.add(term("legalStep", from, to)) && seen.add(to))
            .ifPresent(open::add);
      }
    }
    findings.addAll(open.isEmpty() ? steps : Set.of(term("unlistedRelation", term("legalStep"))));
  }

  /** Returns how far a move of the standard form heads along each axis, if it is a movement. */
  private Optional<List<Term>> offset(Term move) {
    boolean isMovement = analysis.findings().contains(term("movementAction", term(move.name())));
    Stream<List<Term>> named =
        move.args().stream().filter(arg -> isMovement && arg.is("OffsetFn", 2)).map(Term::args);
    Stream<List<Term>> headed =
        analysis.findings("heading").stream()
            .filter(h -> h.arg(0).equals(move))
            .map(h -> h.args().subList(1, 3));
    return Stream.concat(named, headed)
        .filter(step -> step.stream().allMatch(Int.class::isInstance))
        .findFirst();
  }

  private static Term plus(Term a, Term b) {
    return new Int(((Int) a).value().add(((Int) b).value()));
  }
}
