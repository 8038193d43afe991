package kindred.analysis;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Infers which argument places of a game hold values of one sort: those that some rule joins by a
 * variable.
 */
public final class Slots {
  /** One argument place of a functor. */
  public record Slot(String functor, int arity, int index) {
    /** Returns the place of a term's argument, which is counted from 0. */
    public static Slot of(Term parent, int index) {
      return new Slot(parent.name(), parent.arity(), index);
    }
  }

  private static final Set<String> UNSORTED =
      Set.of(
          "<=",
          "not",
          "or",
          "and",
          "distinct",
          "true",
          "next",
          "init",
          "base",
          "legal",
          "does",
          "input");

  private final Map<Slot, Slot> parents = new HashMap<>();
  private final Map<Slot, Set<Term>> values = new LinkedHashMap<>();

  /** Joins the places of a game's sentences. */
  public Slots(List<Term> sentences) {
    sentences.forEach(this::join);
    for (Term sentence : sentences) {
      forEachPlace(
          sentence,
          (slot, value) -> {
            if (!(value instanceof Var)) {
              values.computeIfAbsent(sort(slot), unused -> new LinkedHashSet<>()).add(value);
            }
          });
    }
  }

  /** Visits each argument inside a term, other than those of GDL's keywords. */
  public static void forEachPlace(Term term, BiConsumer<Slot, Term> visitor) {
    for (int i = 0; i < term.arity(); i++) {
      if (!UNSORTED.contains(term.name())) {
        visitor.accept(Slot.of(term, i), term.arg(i));
      }
      forEachPlace(term.arg(i), visitor);
    }
  }

  /** Returns the place that stands for all those of one sort. */
  public Slot sort(Slot slot) {
    Slot root = slot;
    for (Slot up = parents.get(root); up != null; up = parents.get(root)) {
      root = up;
    }
    return root;
  }

  /** Returns all that is written in the places of one sort, variables aside. */
  public Set<Term> values(Slot slot) {
    return values.getOrDefault(sort(slot), Set.of());
  }

  private void join(Term sentence) {
    Map<Term, Slot> first = new HashMap<>();
    forEachPlace(
        sentence,
        (slot, value) -> {
          if (value instanceof Var) {
            Slot other = sort(first.computeIfAbsent(value, unused -> slot));
            if (!other.equals(sort(slot))) {
              parents.put(sort(slot), other);
            }
          }
        });
  }
}
