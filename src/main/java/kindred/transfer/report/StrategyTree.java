package kindred.transfer.report;

import static kindred.term.Terms.term;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.Belief;
import kindred.learner.strategy.Strategy;
import kindred.term.Grounding;
import kindred.term.Str;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.Phrasing;

/** Draws a strategy: each method's task, under what condition, above its steps. */
final class StrategyTree {
  private StrategyTree() {}

  /** Draws the parts of a strategy that are among some beliefs. */
  static String of(List<Belief> beliefs) {
    String drawn = parts(beliefs).stream().map(StrategyTree::draw).collect(Collectors.joining());
    return drawn.isEmpty() ? "(no strategy)\n" : drawn;
  }

  /** Returns the methods for winning, then the rules of order, then the other methods by task. */
  static List<Belief> parts(List<Belief> beliefs) {
    return beliefs.stream()
        .filter(belief -> Strategy.isPart(belief.fact()))
        .sorted(
            Comparator.comparing((Belief part) -> !Strategy.isTop(part.fact()))
                .thenComparing(part -> Strategy.isMethod(part.fact())))
        .collect(
            Collectors.groupingBy(
                part -> heading(part.fact()), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static Term heading(Term part) {
    return Strategy.isMethod(part) ? Grounding.grounded(Strategy.task(part)) : Terms.NIL;
  }

  private static String draw(Belief belief) {
    Term part = Phrasing.withLetters(belief.fact());
    String origin = origin(belief.provenance()).map(text -> "  ; " + text).orElse("");
    if (!Strategy.isMethod(part)) {
      return "%s before %s%s%s\n"
          .formatted(
              Phrasing.of(part.arg(0)), Phrasing.of(part.arg(1)), condition(part.arg(2)), origin);
    }
    StringBuilder text =
        new StringBuilder(
            Phrasing.of(Strategy.task(part)) + condition(Strategy.condition(part)) + origin);
    List<Term> steps = Strategy.steps(part);
    for (int i = 0; i < steps.size(); i++) {
      text.append(i == steps.size() - 1 ? "\n`- " : "\n|- ").append(Phrasing.of(steps.get(i)));
    }
    return text.append('\n').toString();
  }

  private static String condition(Term condition) {
    return Conjunctions.goals(condition).stream()
        .map(goal -> " " + Phrasing.of(plain(goal)))
        .reduce(" if", String::concat)
        .replaceFirst("^ if$", "");
  }

  private static Term plain(Term goal) {
    return goal.is("\\+", 1)
        ? term("not", plain(goal.arg(0)))
        : Program.isWrapper(goal) ? goal.arg(0) : goal;
  }

  /** Says which win a part came from, where that is known. */
  static Optional<String> origin(Term provenance) {
    return switch (provenance.name()) {
      case "observedIn" -> Optional.of("from the win in trial " + provenance.arg(0));
      case "learnedEarlier" -> Optional.of("from the win of " + file(provenance.arg(0)));
      case "imaginedIn" -> Optional.of("from an imagined win of " + file(provenance.arg(0)));
      case "modelled" -> Optional.of("from the model");
      case "repaired" ->
          Optional.of(
              provenance.args().stream()
                  .flatMap(first -> origin(first).stream())
                  .map(text -> text + ", then repaired")
                  .findFirst()
                  .orElse("found by repair"));
      default -> Optional.empty();
    };
  }

  private static String file(Term name) {
    return (name instanceof Str text ? text.value() : name.toString())
        .replaceFirst("(?s).*[/\\\\]", "")
        .replaceAll("\\p{Cntrl}", " ");
  }
}
