package kindred.analysis.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.analysis.Rules;
import kindred.analysis.Slots;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.Description;

/**
 * The highest score that a game's goal rules can give, by following where their values come from.
 */
final class WinningScore {
  private static final Slots.Slot SCORE = new Slots.Slot("goal", 2, 1);

  /** Stands for any value, such as the result of built-in arithmetic. */
  private static final Term ANY = new Var("any");

  private final Map<Slots.Slot, Set<Term>> values = new HashMap<>();

  private WinningScore() {}

  /** Returns a score that no state exceeds, and that is 100 unless the rules keep below that. */
  static int of(List<Term> sentences) {
    WinningScore flow = new WinningScore();
    List<Term> rules = sentences.stream().filter(sentence -> !sentence.isGround()).toList();
    sentences.forEach(flow::conclude);
    boolean grown = true;
    while (grown) {
      grown = rules.stream().filter(flow::conclude).count() > 0;
    }
    Set<Term> scores = flow.valuesOf(SCORE);
    return scores.contains(ANY)
        ? Description.FULL_SCORE
        : scores.stream()
            .filter(score -> score.name().matches("[0-9]{1,9}"))
            .mapToInt(score -> Math.min(Description.FULL_SCORE, Integer.parseInt(score.name())))
            .max()
            .orElse(Description.FULL_SCORE);
  }

  private Set<Term> valuesOf(Slots.Slot slot) {
    return values.computeIfAbsent(slot, unused -> new HashSet<>());
  }

  /** Adds the values that a rule can put in its head, and tells whether any was new. */
  private boolean conclude(Term rule) {
    boolean[] grown = {false};
    Slots.forEachPlace(
        Rules.head(rule),
        (slot, value) -> {
          Set<Term> found =
              value instanceof Var ? possible(value, rule) : Set.of(value.isGround() ? value : ANY);
          grown[0] |= valuesOf(slot).addAll(found);
        });
    return grown[0];
  }

  /** Returns the values that every plain condition on a variable allows. */
  private Set<Term> possible(Term variable, Term rule) {
    List<Set<Term>> allowed = new ArrayList<>();
    for (Term literal : Rules.body(rule)) {
      if (!Rules.isConnective(literal) && !Rules.isArithmetic(literal.name())) {
        Slots.forEachPlace(
            literal,
            (slot, value) -> {
              if (value.equals(variable) && !valuesOf(slot).contains(ANY)) {
                allowed.add(valuesOf(slot));
              }
            });
      }
    }
    Set<Term> common = new HashSet<>(allowed.isEmpty() ? Set.of(ANY) : allowed.get(0));
    allowed.forEach(common::retainAll);
    return common;
  }
}
