package kindred.transfer.mapping;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.PreparedWorld;

/**
 * Re-representation: says what a clause says of places by the relations of {@code
 * prolog/learner/grid.pl} alone, so that it holds in a game that writes its positions otherwise.
 */
final class Positions {
  /** New variables are numbered from here, above those of any clause. */
  private static final int FIRST_VARIABLE = 1_000;

  /** The findings {@code (position FACT THING X Y)}. */
  private final List<Term> patterns;

  private final Set<Term> avatars;

  Positions(PreparedWorld game) {
    patterns = game.ruleFindings("position");
    avatars =
        game.findings("avatar").stream().map(finding -> finding.arg(0)).collect(Collectors.toSet());
  }

  /**
   * Rewrites a clause whose variables are written {@code var(N)}. Other knowledge stays as it is.
   */
  Term abstracted(Term knowledge) {
    if (!knowledge.is(":-", 2)) {
      return knowledge;
    }
    Term clause = knowledge;
    int variable = FIRST_VARIABLE;
    for (Term fact : Terms.subterms(knowledge).stream().distinct().toList()) {
      Optional<Term> thing = thingPlacedBy(fact);
      if (thing.isPresent()) {
        Term rewritten =
            without(clause, fact, thing.get(), variable(variable++), variable(variable++));
        boolean isWhole =
            fact.args().stream()
                .filter(arg -> !arg.equals(thing.get()))
                .allMatch(arg -> isCoordinate(arg, rewritten));
        clause = isWhole ? rewritten : clause;
      }
    }
    return clause;
  }

  private static Term variable(int number) {
    return term("var", Int.of(number));
  }

  /** A coordinate can be left to the target only if it is a variable that nothing else reads. */
  private static boolean isCoordinate(Term argument, Term rewritten) {
    return argument.is("var", 1)
        ? !Terms.subterms(rewritten).contains(argument)
        : argument.arity() > 0
            && argument.args().stream().allMatch(part -> isCoordinate(part, rewritten));
  }

  private Optional<Term> thingPlacedBy(Term fact) {
    return patterns.stream()
        .filter(pattern -> Indicator.of(pattern.arg(0)).equals(Indicator.of(fact)))
        .map(
            pattern ->
                pattern.arg(0).args().contains(pattern.arg(1))
                    ? fact.arg(pattern.arg(0).args().indexOf(pattern.arg(1)))
                    : pattern.arg(1))
        .filter(thing -> !(thing instanceof Var))
        .findFirst();
  }

  private Term without(Term part, Term fact, Term thing, Term placed, Term cell) {
    if (part.is(",", 2)) {
      return Conjunctions.of(
          part.args().stream()
              .flatMap(
                  goal -> Conjunctions.goals(without(goal, fact, thing, placed, cell)).stream())
              .toList());
    }
    if (part.equals(term(Program.HOLDS, fact))) {
      return Conjunctions.of(
          List.of(
              avatars.contains(thing) ? term("origin", cell) : term("located", thing, cell),
              term("position", placed, thing, cell)));
    }
    if (part.equals(fact) || part.arity() == 0) {
      return part.equals(fact) ? placed : part;
    }
    return term(
        part.name(),
        part.args().stream().map(arg -> without(arg, fact, thing, placed, cell)).toList());
  }
}
