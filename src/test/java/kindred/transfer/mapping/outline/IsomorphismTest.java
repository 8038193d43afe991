package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.term.Term;
import kindred.world.Scrambling;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IsomorphismTest {
  private static Set<Term> facts(Random random) {
    return IntStream.range(0, 1 + random.nextInt(25))
        .mapToObj(i -> random.nextInt(4))
        .map(
            p ->
                term("qp" + p, random.ints(1 + p % 3, 0, 7).mapToObj(n -> term("qo" + n)).toList()))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Set<Term> scrambled(Set<Term> facts, Scrambling scrambling) {
    return scrambling.shuffled(List.copyOf(facts)).stream()
        .map(
            fact ->
                term(
                    scrambling.name(fact.name()),
                    scrambling.reordered(
                        fact.name(),
                        fact.args().stream()
                            .map(arg -> term(scrambling.name(arg.name())))
                            .toList())))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Optional<Isomorphism> between(Set<Term> base, Set<Term> target) {
    return Isomorphism.between(base, target, name -> name.startsWith("q"), any -> true);
  }

  @Property(tries = 200, seed = "1")
  void anyScramblingIsUndone(@ForAll long seed) {
    Random random = new Random(seed);
    Set<Term> base = facts(random);
    Set<Term> target = scrambled(base, new Scrambling(random));

    assertEquals(
        target,
        base.stream()
            .map(between(base, target).orElseThrow()::rewrite)
            .collect(Collectors.toSet()));
  }

  @Test
  void aRingOfSixIsNotTwoRingsOfThree() {
    IntFunction<Set<Term>> rings =
        size ->
            IntStream.range(0, 6)
                .mapToObj(
                    i ->
                        term(
                            "qnext", term("q" + i), term("q" + (i / size * size + (i + 1) % size))))
                .collect(Collectors.toSet());

    assertEquals(Optional.empty(), between(rings.apply(6), rings.apply(3)));
  }
}
