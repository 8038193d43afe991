package kindred.induction.language;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ArgumentType;
import kindred.induction.Examples;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Target;
import kindred.induction.Task;
import kindred.term.Term;

/** Makes the negative examples of a target that has none: the other well-typed goals. */
public final class ClosedWorld {
  private static final int TRIES_FOR_A_DRAW = 20;

  private ClosedWorld() {}

  /** Returns a target with its negatives spelt out, or a sample of them if they are too many. */
  public static Target complete(Task task, Target target, Settings settings) {
    if (!target.closedWorld()
        || !target.train().negatives().isEmpty()
        || target.train().positives().isEmpty()) {
      return target;
    }
    List<List<Term>> domains =
        IntStream.range(0, target.head().arity()).mapToObj(at -> domain(task, target, at)).toList();
    Set<Term> known = new HashSet<>(target.train().positives());
    known.addAll(target.test().positives());
    double goals = domains.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    int most = settings.count(Setting.SAMPLE);
    boolean all = goals - known.size() <= most;
    Stream<List<Term>> tuples =
        all
            ? IntStream.range(0, (int) goals).mapToObj(number -> nth(number, domains))
            : draws(domains, new Random(settings.seed())).limit((long) TRIES_FOR_A_DRAW * most);
    List<Term> negatives =
        tuples
            .map(target.head()::fill)
            .filter(goal -> !known.contains(goal))
            .distinct()
            .limit(most)
            .toList();
    double weight = all ? 1 : (goals - known.size()) / Math.max(1, negatives.size());
    Examples train = new Examples(target.train().positives(), negatives);
    return new Target(target.head(), target.body(), train, target.test(), true, weight);
  }

  private static List<Term> domain(Task task, Target target, int place) {
    ArgumentType type = task.type(target.head().type(place));
    if (!type.members().isEmpty() && type.scale() != ArgumentType.Scale.CONTINUOUS) {
      return type.members();
    }
    Set<Term> values = target.values(type.name());
    values.addAll(task.background().values(type.name(), target.body()));
    return List.copyOf(values);
  }

  private static List<Term> nth(int number, List<List<Term>> domains) {
    List<Term> tuple = new ArrayList<>();
    int rest = number;
    for (List<Term> domain : domains) {
      tuple.add(domain.get(rest % domain.size()));
      rest /= domain.size();
    }
    return tuple;
  }

  private static Stream<List<Term>> draws(List<List<Term>> domains, Random random) {
    return Stream.generate(
        () -> domains.stream().map(domain -> domain.get(random.nextInt(domain.size()))).toList());
  }
}
