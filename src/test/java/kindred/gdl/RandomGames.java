package kindred.gdl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Writes random safe, stratified games with recursion, nesting and every connective. */
final class RandomGames {
  private static final int RELATIONS = 5;
  private static final List<String> CONSTANTS = List.of("a", "b", "1", "(f a)");
  private static final List<String> VARIABLES = List.of("?x", "?y", "?z");

  private final Random random;
  private final List<String> sentences = new ArrayList<>();
  private final List<String> bound = new ArrayList<>();

  private RandomGames(long seed) {
    random = new Random(seed);
  }

  static String text(long seed) {
    return new RandomGames(seed).write();
  }

  private String write() {
    sentences.add("(role p) (role q) (legal p (go a a)) (legal q (go b b))");
    for (int i = 0; i < 5; i++) {
      sentences.add("(link %s %s)".formatted(pick(CONSTANTS), pick(CONSTANTS)));
      sentences.add("(init (on %s %s))".formatted(pick(CONSTANTS), pick(CONSTANTS)));
    }
    for (int i = 0; i < 2 * RELATIONS; i++) {
      rule("(r" + i / 2 + " %s %s)", i / 2, false);
    }
    for (int i = 0; i < 3; i++) {
      rule("(legal " + pick(List.of("p", "q")) + " (go %s %s))", RELATIONS, false);
      rule("(next (on %s %s))", RELATIONS, true);
    }
    rule("(goal p %s)", RELATIONS, false);
    sentences.add("(<= (next (on ?x ?y)) (does ?r (go ?y ?x)) (not (true (on ?x ?y))))");
    sentences.add("(<= terminal (r0 a b) (r4 b ?x) (true (on ?x 1)))");
    Collections.shuffle(sentences, random);
    return String.join("\n", sentences);
  }

  /** Adds a rule. Relations come in strata of two, which may use each other positively. */
  private void rule(String head, int level, boolean moves) {
    int lower = level == RELATIONS ? level : level / 2 * 2;
    int usable = Math.min(RELATIONS, lower + 2);
    List<String> body = new ArrayList<>();
    bound.clear();
    for (int i = random.nextInt(2); i >= 0; i--) {
      String first = fresh();
      String second = fresh();
      String relation = relation(usable, moves, first, second);
      boolean choice = random.nextInt(4) == 0;
      body.add(
          choice
              ? "(or %s %s)".formatted(relation, relation(usable, moves, second, first))
              : relation);
    }
    for (int i = random.nextInt(3); i > 0; i--) {
      body.add(test(lower, moves, 2));
    }
    Collections.shuffle(body, random);
    sentences.add("(<= %s %s)".formatted(head.formatted(known(), known()), String.join(" ", body)));
  }

  private String test(int usable, boolean moves, int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 5)) {
      case 0 -> "(distinct %s %s)".formatted(known(), known());
      case 1 -> relation(usable, moves, known(), known());
      case 2 ->
          "(or %s %s)".formatted(test(usable, moves, depth - 1), test(usable, moves, depth - 1));
      default -> "(not %s)".formatted(test(usable, moves, depth - 1));
    };
  }

  private String relation(int usable, boolean moves, String first, String second) {
    List<String> forms = new ArrayList<>(List.of("(link %s %s)", "(true (on %s %s))"));
    for (int i = Math.max(0, usable - 3); i < usable; i++) {
      forms.add("(r" + i + " %s %s)");
    }
    if (moves) {
      forms.add("(does " + pick(List.of("p", "q")) + " (go %s %s))");
    }
    return pick(forms).formatted(first, second);
  }

  private String fresh() {
    String term = random.nextInt(6) == 0 ? pick(CONSTANTS) : pick(VARIABLES);
    bound.add(term);
    return term;
  }

  private String known() {
    return pick(random.nextInt(6) == 0 ? CONSTANTS : bound);
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
