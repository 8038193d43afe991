package kindred.analogy;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kindred.analogy.cases.Trait;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;

/** Asks a Prolog theory for a {@link Vocabulary}, which it may give by facts or by rules. */
public final class TheoryVocabulary {
  private TheoryVocabulary() {}

  /**
   * Returns what a theory declares of the predicates of some cases, and of all that is above them
   * by its own links or those that are known already.
   */
  public static List<Term> provedBy(Prolog theory, Collection<Case> cases, List<Term> known) {
    Set<Indicator> defined = theory.knownPredicates();
    Set<String> seen = new TreeSet<>();
    cases.forEach(each -> seen.addAll(each.functors()));
    List<Term> links = known.stream().filter(Vocabulary::isLink).toList();
    List<Term> proved = new ArrayList<>();
    for (Deque<String> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      Term predicate = term(open.remove());
      List<Term> answers =
          questions(predicate)
              .filter(question -> defined.contains(Indicator.of(question)))
              .flatMap(question -> theory.answers(question).stream())
              .toList();
      proved.addAll(answers);
      Stream.concat(answers.stream(), links.stream())
          .filter(link -> Vocabulary.isLink(link) && link.arg(0).equals(predicate))
          .map(link -> link.arg(1).name())
          .filter(seen::add)
          .forEach(open::add);
    }
    return proved;
  }

  private static Stream<Term> questions(Term predicate) {
    return Stream.concat(
        Stream.of("genlPreds", "genls", "isa").map(link -> term(link, predicate, new Var("Above"))),
        Stream.of(Trait.values()).map(trait -> term(trait.word(), predicate)));
  }
}
