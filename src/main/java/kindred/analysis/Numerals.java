package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import kindred.analysis.Slots.Slot;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Term;

/** Writes symbols that a successor relation puts in a row, such as columns a to h, as numbers. */
final class Numerals implements Rewriting {
  private final Slots slots;
  private final Map<Slot, Map<Term, Term>> numbersBySort = new HashMap<>();
  private final Map<Slot, List<Term>> rowsBySlot = new HashMap<>();
  private final Map<Slot, List<Term>> rowsBySort = new HashMap<>();
  private final List<Term> findings = new ArrayList<>();
  private final Memo<Term> symbols = new Memo<>(fact -> map(fact, this::symbol));

  Numerals(List<Term> sentences, List<Term> start) {
    slots = new Slots(Stream.concat(sentences.stream(), start.stream()).toList());
    Map<String, List<Term>> relations = new TreeMap<>();
    Rules.facts(sentences).stream()
        .filter(fact -> fact.arity() == 2 && fact.args().stream().allMatch(Atom.class::isInstance))
        .forEach(
            fact -> relations.computeIfAbsent(fact.name(), name -> new ArrayList<>()).add(fact));
    relations.values().forEach(links -> adopt(links, start));
    numbersBySort
        .entrySet()
        .removeIf(sort -> !sort.getValue().keySet().containsAll(slots.values(sort.getKey())));
    rowsBySort.keySet().retainAll(numbersBySort.keySet());
    findings.removeIf(
        finding -> !numbersBySort.containsKey(slots.sort(new Slot(finding.arg(0).name(), 2, 0))));
  }

  /** Numbers the symbols of a relation, if they form a row in the state or the ring of a board. */
  private void adopt(List<Term> links, List<Term> start) {
    List<Term> row = row(links);
    boolean isRing = row.size() == links.size();
    Slot sort = slots.sort(Slot.of(links.get(0), 0));
    if (row.size() < 3
        || start.stream()
            .noneMatch(
                fact ->
                    holds(fact, sort) && (!isRing || fact.arity() > 1 || fact.arg(0).arity() > 1))
        || (isRing && row.size() <= 4)
        || numbersBySort.getOrDefault(sort, Map.of()).containsKey(row.get(0))) {
      return;
    }
    Map<Term, Term> numbers = numbersBySort.computeIfAbsent(sort, unused -> new HashMap<>());
    row.forEach(symbol -> numbers.put(symbol, Int.of(row.indexOf(symbol) + 1L)));
    rowsBySort.putIfAbsent(sort, row);
    for (Term fact : start) {
      Slots.forEachPlace(
          fact,
          (slot, value) -> {
            if (row.contains(value)) {
              rowsBySlot.put(slot, row);
            }
          });
    }
    findings.add(
        term("symbolsAsNumbers", term(links.get(0).name()), row.get(0), row.get(row.size() - 1)));
  }

  private boolean holds(Term fact, Slot sort) {
    Set<Slot> sorts = new HashSet<>();
    Slots.forEachPlace(fact, (slot, value) -> sorts.add(slots.sort(slot)));
    return sorts.contains(sort);
  }

  /** Returns the symbols in order, or none if the links are not one row or one ring. */
  private static List<Term> row(List<Term> links) {
    Map<Term, Term> successors = new TreeMap<>();
    links.forEach(link -> successors.put(link.arg(0), link.arg(1)));
    Term first =
        successors.keySet().stream()
            .min(Comparator.comparing(successors::containsValue))
            .orElseThrow();
    Set<Term> row = new LinkedHashSet<>();
    Term symbol = first;
    while (symbol != null && row.add(symbol)) {
      symbol = successors.get(symbol);
    }
    boolean whole =
        symbol == null
            ? row.size() == links.size() + 1
            : symbol.equals(first) && row.size() == links.size();
    return whole ? List.copyOf(row) : List.of();
  }

  @Override
  public List<Term> sentences(List<Term> sentences) {
    return forward(sentences);
  }

  @Override
  public List<Term> forward(List<Term> facts) {
    return numbersBySort.isEmpty() ? facts : facts.stream().map(this::move).toList();
  }

  @Override
  public List<Term> backward(List<Term> facts) {
    return numbersBySort.isEmpty() ? facts : facts.stream().map(symbols).toList();
  }

  @Override
  public Term move(Term move) {
    return map(move, this::number);
  }

  @Override
  public List<Term> findings() {
    return findings;
  }

  private Term number(Slot slot, Term symbol) {
    return numbersBySort.getOrDefault(slots.sort(slot), Map.of()).getOrDefault(symbol, symbol);
  }

  private Term symbol(Slot slot, Term number) {
    List<Term> any = rowsBySort.get(slots.sort(slot));
    List<Term> row = any == null ? List.of() : rowsBySlot.getOrDefault(slot, any);
    int place = number instanceof Int whole ? whole.value().intValue() : 0;
    return place >= 1 && place <= row.size() ? row.get(place - 1) : number;
  }

  private static Term map(Term term, BiFunction<Slot, Term, Term> rewrite) {
    List<Term> args = new ArrayList<>();
    for (int i = 0; i < term.arity(); i++) {
      Term arg = term.arg(i);
      args.add(arg.arity() > 0 ? map(arg, rewrite) : rewrite.apply(Slot.of(term, i), arg));
    }
    return args.isEmpty() ? term : term(term.name(), args);
  }
}
