package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.learner.Learner;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.PreparedWorld;
import kindred.world.Description;
import kindred.world.Percept;
import kindred.world.World;

/**
 * What a world shows of itself and of one trial, as ground terms that hold in no order of
 * arguments. Some kinds are hints, since they come from analysis, which may read a twin otherwise.
 */
final class Scenes {
  /** A world with more static facts than this is not compared, nor more of an action's moves. */
  static final int MOST_FACTS = 50_000;

  /**
   * Follows the prefix of a world's symbols, in the names of its goal's variables and its types.
   */
  static final String INVENTED = "?";

  /** The kinds of hint in which a true twin never differs. */
  static final Set<String> GOAL_AND_INFLUENCES = Set.of("wanted", "shunned", "mayAdd", "mayDelete");

  private static final String POINTS_AT = "pointsAt";

  private final String prefix;
  private final Prolog prolog;
  private final Set<Term> seen = new LinkedHashSet<>();
  private final Set<String> hintKinds = new TreeSet<>(Set.of(POINTS_AT));

  Scenes(PreparedWorld prepared, World world) {
    prefix = prepared.names().prefix();
    prolog = prepared.theories().learning().open();
    Learner.stateFindings(world, prolog);
    Description description = world.description();
    description.facts().forEach(fact -> seen.add(term("always", fact)));
    description
        .objects()
        .forEach((object, types) -> types.forEach(type -> seen.add(term("typed", object, type))));
    Stream.concat(description.predicates().stream(), description.moves().stream())
        .filter(signature -> signature.arity() > 0)
        .forEach(
            signature ->
                hint(
                    term(
                        "signature",
                        term(
                            signature.name(),
                            signature.args().stream().map(this::named).toList()))));
    world
        .goal()
        .forEach(
            conjunct ->
                describeGoal(
                    Terms.mapLeaves(conjunct, leaf -> leaf instanceof Var ? named(leaf) : leaf),
                    true));
    prolog
        .answers(term("invariantFinding", new Var("Finding")))
        .forEach(answer -> hint(answer.arg(0)));
    prolog
        .answers(
            term(
                "known",
                term("conditionsOf", new Var("Move"), new Var("Needed"), new Var("Barring"))))
        .forEach(answer -> describeConditions(answer.arg(0)));
  }

  /** The variables of each action's conditions have names of their own. */
  private void describeConditions(Term finding) {
    String action = Grounding.grounded(finding.arg(0)).toString();
    Term own =
        Terms.mapLeaves(
            finding, leaf -> leaf instanceof Var ? named(new Var(action + leaf)) : leaf);
    Terms.items(own.arg(1)).orElse(List.of()).forEach(goal -> hint(term("asks", own.arg(0), goal)));
  }

  private Term named(Term thing) {
    return thing instanceof Atom && thing.name().startsWith(prefix)
        ? thing
        : term(prefix + INVENTED + thing);
  }

  private void hint(Term fact) {
    hintKinds.add(fact.name());
    seen.add(fact);
  }

  private void describeGoal(Term part, boolean isWanted) {
    if (part.name().startsWith(prefix)) {
      hint(term(isWanted ? "wanted" : "shunned", part));
    } else if (part.is("distinct", 2)) {
      hint(part);
      hint(term(part.name(), part.arg(1), part.arg(0)));
    } else {
      part.args().forEach(arg -> describeGoal(arg, isWanted != part.is("not", 1)));
    }
  }

  /** Adds what one state of a trial shows beyond the one before, and returns that. */
  Set<Term> add(List<Percept> states, List<Term> moves, int turn) {
    Set<Term> scene = new LinkedHashSet<>();
    Term time = Int.of(turn);
    Set<Term> before = new LinkedHashSet<>(turn == 0 ? List.of() : states.get(turn - 1).facts());
    Percept now = states.get(turn);
    now.facts().stream()
        .filter(fact -> !before.remove(fact))
        .forEachOrdered(fact -> scene.add(term("came", time, fact)));
    before.forEach(fact -> scene.add(term("went", time, fact)));
    scene.addAll(turn == 0 ? List.of() : List.of(term("played", time, moves.get(turn - 1))));
    prolog.replace(
        new Indicator(Program.HOLDS, 1),
        now.facts().stream().map(fact -> term(Program.HOLDS, fact)).toList());
    for (Term move : now.legal().sample(MOST_FACTS)) {
      scene.add(term("legal", time, move));
      prolog
          .answers(term(POINTS_AT, move, new Var("Fact")))
          .forEach(answer -> scene.add(term(POINTS_AT, time, move, answer.arg(1))));
    }
    seen.addAll(scene);
    return scene;
  }

  /** Returns all that has been shown. */
  Set<Term> seen() {
    return seen;
  }

  Set<String> hintKinds() {
    return hintKinds;
  }
}
