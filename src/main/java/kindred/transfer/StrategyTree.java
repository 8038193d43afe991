package kindred.transfer;

import java.util.ArrayList;
import java.util.List;
import kindred.learner.Strategy;
import kindred.term.Term;

/** Draws a strategy as a tree of tasks, each above the steps of its learned method. */
final class StrategyTree {
  private final Strategy strategy;
  private final StringBuilder text = new StringBuilder();

  private StrategyTree(Strategy strategy) {
    this.strategy = strategy;
  }

  static String of(Strategy strategy) {
    StrategyTree tree = new StrategyTree(strategy);
    for (Term top : strategy.tops()) {
      tree.text.append(tree.text.isEmpty() ? "" : "or, in the other order:\n");
      tree.text.append(Phrasing.of(Strategy.task(top))).append('\n');
      tree.draw(top, "", List.of());
    }
    return tree.text.isEmpty() ? "(no strategy)\n" : tree.text.toString();
  }

  private void draw(Term method, String indent, List<Term> above) {
    List<Term> path = new ArrayList<>(above);
    path.add(method);
    List<Term> steps = Strategy.steps(method);
    for (int i = 0; i < steps.size(); i++) {
      boolean last = i == steps.size() - 1;
      text.append(indent)
          .append(last ? "`- " : "|- ")
          .append(Phrasing.of(steps.get(i)))
          .append('\n');
      strategy
          .methodFor(steps.get(i))
          .filter(inner -> !path.contains(inner))
          .ifPresent(inner -> draw(inner, indent + (last ? "   " : "|  "), path));
    }
  }
}
