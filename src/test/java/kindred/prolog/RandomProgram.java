package kindred.prolog;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A small program that terminates, with a few goals for each of its binary predicates. */
record RandomProgram(String text, List<String> goals) {
  private static final int PREDICATES = 4;

  /** Each predicate calls only earlier ones, through any control construct. */
  static RandomProgram layered(Random random, String prefix, boolean cuts) {
    StringBuilder text = new StringBuilder(facts(random, prefix));
    for (int p = 1; p < PREDICATES; p++) {
      for (int clause = random.nextInt(3); clause >= 0; clause--) {
        String head =
            "%s%d(%s, %s)"
                .formatted(
                    prefix, p, pick(random, "X", "X", "a"), pick(random, "Y", "Y", "Z", "b"));
        text.append(
            "%s :- %s, %s.\n"
                .formatted(
                    head, body(random, prefix, p, 2, cuts), body(random, prefix, p, 0, cuts)));
      }
    }
    return new RandomProgram(text.toString(), goals(prefix));
  }

  /** Tabled predicates call each other freely. An impure program also makes a harmless call. */
  static RandomProgram recursive(Random random, String prefix, boolean pure) {
    StringBuilder text = new StringBuilder(facts(random, prefix));
    for (int p = 1; p < PREDICATES; p++) {
      text.append(":- table %s%d/2.\n".formatted(prefix, p));
      for (int clause = 0; clause < 3; clause++) {
        String first = prefix + (clause == 0 ? 0 : random.nextInt(PREDICATES));
        String second = prefix + random.nextInt(PREDICATES);
        String body =
            pick(
                random,
                "%s(X, Z), %s(Z, Y)",
                "%2$s(Z, Y), %1$s(X, Z)",
                "%s(Y, X)",
                "%s(X, Y), %s(Y, _)");
        String test = pick(random, "true", "X \\== Y", "\\+ " + prefix + "0(Y, X)");
        text.append(
            "%s%d(X, Y) :- %s, %s%s.\n"
                .formatted(
                    prefix,
                    p,
                    body.formatted(first, second),
                    test,
                    pure ? "" : ", atom_length(X, _)"));
      }
    }
    return new RandomProgram(text.toString(), goals(prefix));
  }

  private static String facts(Random random, String prefix) {
    StringBuilder facts = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      facts.append(
          "%s0(%s, %s).\n"
              .formatted(
                  prefix, pick(random, "a", "b", "c", "d"), pick(random, "a", "b", "c", "d")));
    }
    return facts.toString();
  }

  private static String body(Random random, String prefix, int below, int depth, boolean cuts) {
    int shape = depth == 0 ? random.nextInt(6) : random.nextInt(12);
    if (shape < 4) {
      return "%s%d(%s, %s)"
          .formatted(
              prefix,
              random.nextInt(below),
              pick(random, "X", "Z", "a"),
              pick(random, "Y", "W", "W", "b"));
    }
    if (shape < 6) {
      return shape == 4 && cuts ? "!" : pick(random, "Z = W", "X = c", "Y \\== a", "Z = Y", "true");
    }
    Object[] parts = new Object[3];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = body(random, prefix, below, depth - 1, cuts);
    }
    return pick(
            random, "(%s, %s)", "(%s ; %s)", "(%s -> %s ; %s)", "(\\+ %s)", "once(%s)", "call(%s)")
        .formatted(parts);
  }

  private static List<String> goals(String prefix) {
    List<String> goals = new ArrayList<>();
    for (int p = PREDICATES - 1; p > 0; p--) {
      goals.add(prefix + p + (p % 2 == 0 ? "(X, Y)" : "(a, Y)"));
    }
    return goals;
  }

  private static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }
}
