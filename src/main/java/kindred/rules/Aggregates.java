package kindred.rules;

import java.util.Comparator;
import java.util.List;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Constant;
import org.jspecify.annotations.Nullable;

/** The results of {@code aggregate_all/3}. */
final class Aggregates {
  private Aggregates() {}

  /** Sums up the frozen instances of a specification. Returns null for the best of none. */
  static @Nullable Value of(Value specification, List<Value> instances, Machine machine) {
    List<Value> found = instances.stream().map(Bindings::thaw).toList();
    return switch (Values.indicator(specification).toString()) {
      case "count/0" -> Values.integer(found.size());
      case "bag/1" -> Values.list(operands(found), Values.NIL);
      case "set/1" -> Lists.sorted(operands(found), true, machine);
      case "sum/1" -> operands(found).stream().reduce(Values.integer(0), Aggregates::add);
      case "max/1" -> best(scores(found), 1, machine);
      case "min/1" -> best(scores(found), -1, machine);
      case "max/2" -> bestWitnessed(found, 1, machine);
      case "min/2" -> bestWitnessed(found, -1, machine);
      default -> throw Values.expected("count, sum, max, min, bag or set", specification);
    };
  }

  private static List<Value> operands(List<Value> instances) {
    return instances.stream().map(instance -> Values.args(instance)[0]).toList();
  }

  private static Value add(Value a, Value b) {
    return new Constant(Arithmetic.evaluate(new Compound("+", a, b)));
  }

  /** Returns the operands as numbers or, where they are not arithmetic, as they are. */
  private static List<Value> scores(List<Value> instances) {
    return operands(instances).stream()
        .map(each -> Arithmetic.isExpression(each) ? new Constant(Arithmetic.evaluate(each)) : each)
        .toList();
  }

  private static @Nullable Value best(List<Value> scores, int sign, Machine machine) {
    Comparator<Value> order = (a, b) -> sign * machine.bindings.compare(a, b);
    return scores.stream().reduce((a, b) -> order.compare(b, a) > 0 ? b : a).orElse(null);
  }

  private static @Nullable Value bestWitnessed(List<Value> instances, int sign, Machine machine) {
    List<Value> scores = scores(instances);
    Value score = best(scores, sign, machine);
    if (score == null) {
      return null;
    }
    Compound winner = (Compound) instances.get(scores.indexOf(score));
    return new Compound(winner.name, score, winner.args[1]);
  }
}
