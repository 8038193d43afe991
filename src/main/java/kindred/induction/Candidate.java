package kindred.induction;

import java.util.List;
import java.util.Objects;
import kindred.induction.Language.Usage;
import org.jspecify.annotations.Nullable;

/** A literal that a clause with a certain scope could take next. */
final class Candidate {
  final Literal literal;

  /** The mode that it follows; a built-in literal has none. */
  final @Nullable Usage usage;

  /** The forms of it in which one more new variable is an old one, once they are needed. */
  @Nullable List<Candidate> specialisations;

  private final Truth truth;

  Candidate(Scope scope, Literal literal, @Nullable Usage usage) {
    this.literal = literal;
    this.usage = usage;
    this.truth = scope.truth(literal);
  }

  Truth truth() {
    return truth;
  }

  int typeOf(int place) {
    return Objects.requireNonNull(usage).types[place];
  }
}
