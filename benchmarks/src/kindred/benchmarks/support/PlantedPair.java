package kindred.benchmarks.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import kindred.analogy.Case;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** A random case and a renamed copy in which a fifth of the facts are replaced by noise. */
public record PlantedPair(Case base, Case target, Map<Term, Term> planted) {
  public static PlantedPair of(int size, Random random) {
    int entities = Math.max(4, size / 5);
    List<Integer> order = new ArrayList<>(IntStream.range(0, entities).boxed().toList());
    Collections.shuffle(order, random);
    Map<Term, Term> planted = new HashMap<>();
    for (int i = 0; i < entities; i++) {
      planted.put(new Atom("b" + i), new Atom("t" + order.get(i)));
    }
    List<Term> base = facts(size, entities, random);
    List<Term> noise = facts(size, entities, random);
    List<Term> target =
        IntStream.range(0, size)
            .mapToObj(i -> (random.nextInt(5) == 0 ? noise : base).get(i))
            .map(fact -> Terms.mapLeaves(fact, leaf -> planted.getOrDefault(leaf, leaf)))
            .toList();
    return new PlantedPair(Case.of("base", base), Case.of("target", target), planted);
  }

  /** Returns 30% attributes, 40% relations, 10% comparisons and 20% links between earlier facts. */
  private static List<Term> facts(int size, int entities, Random random) {
    List<Term> facts = new ArrayList<>();
    List<Term> linkable = new ArrayList<>();
    while (facts.size() < size) {
      Term a = new Atom("b" + random.nextInt(entities));
      Term b = new Atom("b" + random.nextInt(entities));
      int sort = random.nextInt(linkable.size() < 2 ? 8 : 10);
      Term fact =
          switch (sort) {
            case 0, 1, 2 -> Struct.of("attr" + random.nextInt(50), a);
            case 3, 4, 5, 6 -> Struct.of("rel" + random.nextInt(50), a, b);
            case 7 -> comparison("q" + random.nextInt(5) + "Fn", a, b);
            default ->
                Struct.of(
                    sort == 8 ? "cause" : "implies", any(linkable, random), any(linkable, random));
          };
      facts.add(fact);
      if (sort > 2) {
        linkable.add(fact);
      }
    }
    return facts;
  }

  private static Term comparison(String quantity, Term a, Term b) {
    return Struct.of("greater", Struct.of(quantity, a), Struct.of(quantity, b));
  }

  private static Term any(List<Term> terms, Random random) {
    return terms.get(random.nextInt(terms.size()));
  }
}
