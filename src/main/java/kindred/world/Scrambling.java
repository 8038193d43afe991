package kindred.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Random names for a world's symbols, and a random order for the arguments of each of its
 * predicates and moves. Each is drawn when it is first asked for.
 */
public final class Scrambling {
  private static final int LETTERS = 6;

  private final Random random;
  private final Map<String, String> names = new TreeMap<>();
  private final Map<String, List<Integer>> orders = new HashMap<>();

  /** Takes the generator that decides everything. */
  public Scrambling(Random random) {
    this.random = random;
  }

  /** Returns the new name of a symbol. */
  public String name(String symbol) {
    while (!names.containsKey(symbol)) {
      String fresh =
          "q"
              + random
                  .ints(LETTERS, 'a', 'z' + 1)
                  .mapToObj(Character::toString)
                  .collect(Collectors.joining());
      if (!names.containsValue(fresh)) {
        names.put(symbol, fresh);
      }
    }
    return Objects.requireNonNull(names.get(symbol));
  }

  /** Returns the arguments of a functor in their new order. */
  public <T> List<T> reordered(String functor, List<T> arguments) {
    return orders
        .computeIfAbsent(
            functor + "/" + arguments.size(),
            unused -> shuffled(IntStream.range(0, arguments.size()).boxed().toList()))
        .stream()
        .map(arguments::get)
        .toList();
  }

  /** Returns some things, whose order has no meaning, in another. */
  public <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Returns the true mapping: a line for each symbol, with its new name after a tab. */
  public String mapping() {
    return names.entrySet().stream()
        .map(pair -> pair.getKey() + "\t" + pair.getValue() + "\n")
        .collect(Collectors.joining());
  }
}
