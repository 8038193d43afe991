package kindred.transfer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.SExpressions;
import kindred.term.Term;
import kindred.term.Terms;

/** Writes learned knowledge for people: symbols as GDL spells them, and lists as Cyc does. */
final class Phrasing {
  private Phrasing() {}

  static String of(Term term) {
    Optional<List<Term>> items = Terms.items(term);
    if (items.isEmpty() && term.arity() == 0) {
      return SExpressions.gdl(term);
    }
    Stream<String> parts = items.orElse(term.args()).stream().map(Phrasing::of);
    return Stream.concat(Stream.of(items.isPresent() ? "TheList" : term.name()), parts)
        .collect(Collectors.joining(" ", "(", ")"));
  }
}
