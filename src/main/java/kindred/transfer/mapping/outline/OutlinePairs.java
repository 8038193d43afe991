package kindred.transfer.mapping.outline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.learner.outline.Forms;
import kindred.term.Term;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.mapping.Analogy;

/** The pairs of a mapping between two outlines, as people are shown them. */
final class OutlinePairs {
  private static final int EVIDENCE_SHOWN = 4;

  private final LearnedGame learned;
  private final PreparedWorld target;
  private final Map<String, MappingSearch.Weight> weights;
  private final Set<String> used;

  OutlinePairs(
      LearnedGame learned, PreparedWorld target, Map<String, MappingSearch.Weight> weights) {
    this.learned = learned;
    this.target = target;
    this.weights = weights;
    used = learned.strategySymbols();
  }

  /** Returns the pairs of objects and of forms under a mapping. */
  Stream<Analogy.Pair> of(MappingSearch.Match match, Renaming renaming) {
    Set<String> symbols = learned.world().symbols();
    return Stream.concat(
        renaming.objects().entrySet().stream()
            .filter(pair -> symbols.contains(pair.getKey().name()))
            .map(
                pair ->
                    pair(
                        pair.getKey(),
                        pair.getValue(),
                        List.of(),
                        Analogy.Basis.STRUCTURE,
                        List.of())),
        renaming.partners().entrySet().stream()
            .flatMap(pair -> ofForm(pair.getKey(), pair.getValue(), match)));
  }

  /** Two views pair their predicates, and their values. */
  Stream<Analogy.Pair> ofForm(Term form, Renaming.Partner partner, MappingSearch.Match match) {
    Term other = partner.form();
    List<List<Term>> evidence = evidence(form, match);
    if (Forms.value(form).isEmpty() || Forms.value(other).isEmpty()) {
      return Stream.of(
          pair(
              Forms.label(form),
              Forms.label(other),
              order(form, partner),
              Analogy.Basis.METAMAPPING,
              evidence));
    }
    return Stream.of(
        pair(
            Forms.symbol(form),
            Forms.symbol(other),
            order(form, partner),
            Analogy.Basis.METAMAPPING,
            evidence),
        pair(
            Forms.value(form).orElseThrow(),
            Forms.value(other).orElseThrow(),
            List.of(),
            Analogy.Basis.STRUCTURE,
            List.of()));
  }

  private Analogy.Pair pair(
      Term own, Term other, List<Integer> order, Analogy.Basis basis, List<List<Term>> evidence) {
    return new Analogy.Pair(
        learned.world().show(own),
        target.show(other),
        order,
        basis,
        used.contains(own.name()),
        evidence);
  }

  /**
   * Returns the order of the arguments that the two are written with, or none if they agree. Two
   * views have their values among them.
   */
  private static List<Integer> order(Term form, Renaming.Partner partner) {
    List<Integer> columns = Forms.columns(form);
    List<Integer> order =
        partner.order().stream()
            .limit(Forms.columns(partner.form()).size())
            .map(from -> from < columns.size() ? from : Renaming.UNFILLED)
            .collect(Collectors.toCollection(ArrayList::new));
    int written = columns.size();
    if (Forms.value(form).isPresent() && Forms.value(partner.form()).isPresent()) {
      order.replaceAll(from -> from < 0 ? from : columns.get(from));
      order.add(columnOfValue(partner.form()), columnOfValue(form));
      written++;
    }
    return order.equals(IntStream.range(0, written).boxed().toList()) ? List.of() : order;
  }

  private static int columnOfValue(Term view) {
    return Forms.template(view).args().indexOf(Forms.value(view).orElseThrow());
  }

  /** Returns the weightiest facts about a form that the target shares, each beside its image. */
  private List<List<Term>> evidence(Term form, MappingSearch.Match match) {
    return match.shared().stream()
        .filter(
            fact ->
                fact.args().stream()
                    .anyMatch(arg -> form.equals(Forms.isForm(arg) ? arg : arg.arg(0))))
        .sorted(
            Comparator.comparingDouble(
                fact -> -Objects.requireNonNull(weights.get(fact.name())).gain()))
        .limit(EVIDENCE_SHOWN)
        .map(
            fact ->
                List.of(
                    learned.world().reveal(OutlineCases.plain(fact)),
                    target.reveal(OutlineCases.plain(match.image(fact)))))
        .toList();
  }
}
