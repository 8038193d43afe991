package kindred.analogy;

import static kindred.analogy.Graph.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;

/** Carries facts across a mapping, in one direction. */
final class Projection {
  private final Identicality identicality;
  private final boolean forward;
  private final Graph from;
  private final Graph to;
  private final int[] partners;

  /** Makes the projection in which {@code partners} is indexed by the items it starts from. */
  Projection(Identicality identicality, boolean forward, int[] partners) {
    this.identicality = identicality;
    this.forward = forward;
    this.from = forward ? identicality.base() : identicality.target();
    this.to = forward ? identicality.target() : identicality.base();
    this.partners = partners;
  }

  /** Returns an inference for each unmapped root that has something mapped under it. */
  List<Inference> inferences() {
    boolean entitySupport = identicality.parameters().entitySupport();
    boolean[] supported = new boolean[from.size()];
    List<Inference> inferences = new ArrayList<>();
    for (int item = 0; item < from.size(); item++) {
      supported[item] = isMapped(item) && (entitySupport || from.isExpression(item));
      for (int child : from.children(item)) {
        supported[item] |= supported[child];
      }
      boolean isNew = from.isRoot(item) && !isMapped(item) && !from.has(item, Trait.UBIQUITOUS);
      if (isNew && supported[item]) {
        inferences.add(project(from.term(item)));
      }
    }
    return List.copyOf(inferences);
  }

  /** Carries any term over. One that is not in the case has no support. */
  Inference project(Term source) {
    Map<String, Translation> renamed = new TreeMap<>();
    Term form = rewrite(source, renamed);
    int item = from.find(source);
    int[] parts = item == NONE ? new int[0] : from.descendants(item);
    TrickleDown.Rule asItself = TrickleDown.identical(from, identicality.parameters().scoring());
    double inside = total(parts, this::isMapped, this::score);
    double outside = total(parts, part -> !isMapped(part), asItself);
    double extrapolation = inside == 0 ? 1 : outside / (inside + outside);
    return new Inference(form, source, inside, extrapolation, Collections.unmodifiableMap(renamed));
  }

  private double total(int[] parts, IntPredicate counted, TrickleDown.Rule rule) {
    return TrickleDown.sum(TrickleDown.scores(from, parts, counted, rule));
  }

  double score(int item, double parents) {
    return forward
        ? identicality.score(item, partners[item], parents)
        : identicality.score(partners[item], item, parents);
  }

  boolean isMapped(int item) {
    return item != NONE && partners[item] != NONE;
  }

  private Term rewrite(Term term, Map<String, Translation> renamed) {
    int item = from.find(term);
    if (!(term instanceof Struct)) {
      return isMapped(item) ? to.term(partners[item]) : Struct.of(Inference.SKOLEM, term);
    }
    String functor = Expressions.functor(term);
    String name = translate(functor).map(Translation::target).orElse(functor);
    if (!name.equals(functor)) {
      renamed.put(functor, translate(functor).orElseThrow());
    }
    List<Term> arguments = new ArrayList<>();
    for (Term argument : Expressions.arguments(term)) {
      arguments.add(rewrite(argument, renamed));
    }
    return isMapped(item) ? to.term(partners[item]) : Expressions.of(name, arguments);
  }

  /** Returns a functor's partner or, failing that, by metamapping, the partner of its name. */
  Optional<Translation> translate(String name) {
    int functor = from.findFunctor(name);
    if (isMapped(functor)) {
      int partner = partners[functor];
      Translation.Basis basis =
          forward ? identicality.basis(functor, partner) : identicality.basis(partner, functor);
      return Optional.of(new Translation(to.term(partner).name(), basis));
    }
    int entity = from.find(new Atom(name));
    return isMapped(entity) && to.term(partners[entity]) instanceof Atom partner
        ? Optional.of(new Translation(partner.name(), Translation.Basis.METAMAPPING))
        : Optional.empty();
  }
}
