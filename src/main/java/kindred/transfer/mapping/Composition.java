package kindred.transfer.mapping;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import kindred.learner.Belief;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Int;
import kindred.term.Str;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.PreparedWorld;

/**
 * Pools what several sources offer; {@code prolog/transfer/composition.pl} joins their strategies.
 */
final class Composition {
  private Composition() {}

  static List<Belief> of(List<Offer> offers, PreparedWorld target, Prolog prolog) {
    List<Belief> pooled = new ArrayList<>();
    List<Belief> tops = new ArrayList<>();
    for (Belief belief : offers.stream().flatMap(offer -> offer.beliefs().stream()).toList()) {
      (Strategy.isTop(belief.fact()) ? tops : pooled).add(belief);
    }
    if (tops.stream().anyMatch(top -> !isGeneral(top))) {
      tops.removeIf(Composition::isGeneral);
    }
    pooled.addAll(tops.isEmpty() ? List.of() : compose(tops, target.described(prolog)));
    return pooled;
  }

  private static boolean isGeneral(Belief top) {
    return Strategy.steps(top.fact()).equals(List.of(Strategy.WHOLE_GOAL));
  }

  private static List<Belief> compose(List<Belief> tops, Prolog prolog) {
    for (int i = 0; i < tops.size(); i++) {
      prolog.add(
          term(
              "proposal",
              Int.of(i),
              Grounding.grounded(Terms.list(Strategy.steps(tops.get(i).fact())))));
    }
    Term task = Strategy.task(tops.get(0).fact());
    Term provenance = tops.size() == 1 ? tops.get(0).provenance() : joint(tops);
    return prolog.answers(term("composedStrategy", new Var("Steps"))).stream()
        .flatMap(answer -> Terms.items(Grounding.withVariables(answer.arg(0))).stream())
        .map(steps -> new Belief(Strategy.method(term("true"), task, steps), provenance))
        .toList();
  }

  private static Term joint(List<Belief> tops) {
    List<String> names = tops.stream().map(top -> ((Str) top.provenance().arg(0)).value()).toList();
    Term originals = Terms.list(tops.stream().map(top -> top.provenance().arg(1)).toList());
    return term("transferredFrom", new Str(String.join(" and ", names)), originals);
  }
}
