package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kindred.analysis.Rules;
import kindred.analysis.Slots;
import kindred.gdl.Game;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * The sorts of the arguments of a game's fluents, moves and static relations. Two places of fluents
 * or moves are of one sort if a variable joins them. A static relation, such as a successor, takes
 * every sort that it is used with and does not merge them.
 */
final class Signatures {
  private final List<Term> sentences;
  private final Slots changing;
  private final Set<Slots.Slot> changingSlots = new HashSet<>();
  private final Slots coarse;
  private final Map<Slots.Slot, Set<Slots.Slot>> staticSorts = new HashMap<>();
  private final Map<Slots.Slot, Term> names = new HashMap<>();

  Signatures(List<Term> sentences, DependencyGraph graph) {
    this.sentences = sentences;
    List<Term> stripped = sentences.stream().map(rule -> changingPart(rule, graph)).toList();
    stripped.forEach(rule -> Slots.forEachPlace(rule, (slot, value) -> changingSlots.add(slot)));
    changing = new Slots(stripped);
    coarse = new Slots(sentences);
    List<Term> rules =
        sentences.stream()
            .filter(sentence -> !sentence.isGround() && changingPart(sentence, graph).arity() > 0)
            .toList();
    boolean grown = true;
    while (grown) {
      grown = rules.stream().filter(this::spread).count() > 0;
    }
  }

  private static Term changingPart(Term rule, DependencyGraph graph) {
    Stream<Term> atoms =
        Stream.concat(Stream.of(Rules.head(rule)), Rules.body(rule).stream().flatMap(Rules::atoms));
    return term(
        "and",
        atoms
            .filter(atom -> !graph.isStatic(atom) || Game.KEYWORDS.contains(atom.name()))
            .toList());
  }

  /** Gives each static place the sorts of the places that share its variable in a rule. */
  private boolean spread(Term rule) {
    Map<Term, List<Slots.Slot>> places = new LinkedHashMap<>();
    Slots.forEachPlace(
        rule,
        (slot, value) -> places.computeIfAbsent(value, unused -> new ArrayList<>()).add(slot));
    places
        .values()
        .forEach(
            joined ->
                joined.removeIf(
                    slot ->
                        Rules.isArithmetic(slot.functor())
                            && joined.stream().noneMatch(changingSlots::contains)));
    places.keySet().removeIf(value -> !(value instanceof Var));
    boolean grown = false;
    for (List<Slots.Slot> joined : places.values()) {
      boolean isAnchored = joined.stream().anyMatch(changingSlots::contains);
      List<Slots.Slot> sorts =
          joined.stream()
              .filter(slot -> changingSlots.contains(slot) == isAnchored)
              .flatMap(slot -> sortsOf(slot).stream())
              .toList();
      for (Slots.Slot slot : joined) {
        grown |=
            !changingSlots.contains(slot)
                && staticSorts.computeIfAbsent(slot, unused -> new LinkedHashSet<>()).addAll(sorts);
      }
    }
    return grown;
  }

  private Set<Slots.Slot> sortsOf(Slots.Slot slot) {
    return changingSlots.contains(slot)
        ? Set.of(changing.sort(slot))
        : staticSorts.getOrDefault(slot, Set.of());
  }

  /**
   * Returns the signatures of what stands in the last place of some keywords, such as {@code next}.
   */
  List<Term> inside(String... keywords) {
    return sentences.stream()
        .flatMap(sentence -> Terms.subterms(sentence).stream())
        .filter(part -> part.arity() > 0 && List.of(keywords).contains(part.name()))
        .map(part -> part.arg(part.arity() - 1))
        .filter(form -> !(form instanceof Var))
        .map(this::of)
        .distinct()
        .toList();
  }

  /** Returns the signature of a fluent, move or static fact. */
  Term of(Term form) {
    List<Term> types = new ArrayList<>();
    for (int i = 0; i < form.arity(); i++) {
      Slots.Slot slot = Slots.Slot.of(form, i);
      Set<Slots.Slot> sorts = sortsOf(slot).isEmpty() ? Set.of(coarse.sort(slot)) : sortsOf(slot);
      List<Term> named = sorts.stream().map(this::name).toList();
      types.add(named.size() == 1 ? named.get(0) : term("either", named));
    }
    return types.isEmpty() ? form : term(form.name(), types);
  }

  private Term name(Slots.Slot sort) {
    return names.computeIfAbsent(sort, unused -> term("sort" + (names.size() + 1)));
  }
}
