package kindred.gdl;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.term.Indicator;

/** The words to which GDL gives a meaning. */
final class Keywords {
  static final Indicator ROLE = new Indicator("role", 1);
  static final Indicator INIT = new Indicator("init", 1);
  static final Indicator TRUE = new Indicator("true", 1);
  static final Indicator NEXT = new Indicator("next", 1);
  static final Indicator LEGAL = new Indicator("legal", 2);
  static final Indicator DOES = new Indicator("does", 2);
  static final Indicator GOAL = new Indicator("goal", 2);
  static final Indicator TERMINAL = new Indicator("terminal", 0);
  static final Indicator BASE = new Indicator("base", 1);
  static final Indicator INPUT = new Indicator("input", 2);
  static final Indicator SEES = new Indicator("sees", 2);

  /** The relations that a reasoner asks about. */
  static final List<Indicator> QUERIED = List.of(ROLE, INIT, LEGAL, NEXT, GOAL, TERMINAL);

  /** The number of arguments that each relation of the language takes. */
  static final Map<String, Integer> ARITIES =
      Map.of(
          "role",
          1,
          "init",
          1,
          "true",
          1,
          "next",
          1,
          "legal",
          2,
          "does",
          2,
          "goal",
          2,
          "terminal",
          0,
          "base",
          1,
          "input",
          2);

  static final Set<String> CONNECTIVES = Set.of("<=", "not", "or", "distinct");

  private Keywords() {}

  static Set<String> all() {
    Set<String> all = new HashSet<>(ARITIES.keySet());
    all.addAll(CONNECTIVES);
    return all;
  }
}
