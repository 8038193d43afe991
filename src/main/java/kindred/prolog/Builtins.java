package kindred.prolog;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.term.Indicator;
import kindred.term.Sentence;
import org.jspecify.annotations.Nullable;

/** The standard library: the part written in Java, and the part under {@code prolog/library/}. */
final class Builtins {
  static final Map<Indicator, Library.Relation> RELATIONS =
      Library.Definitions.of(
          List.of(
              Arithmetic::define,
              TermPredicates::define,
              ListPredicates::define,
              Solutions::define,
              TextPredicates::define,
              DatabasePredicates::define,
              SystemPredicates::define));

  /** Is read when a goal first needs it, and never changed. */
  private static final class InProlog {
    static final Map<Indicator, Procedure> PROCEDURES = read();

    private static Map<Indicator, Procedure> read() {
      Map<Indicator, Procedure> procedures = new HashMap<>();
      List<Sentence> sentences =
          Prolog.LIBRARY.stream()
              .flatMap(name -> Theory.bundled(name).sentences().stream())
              .toList();
      for (Sentence sentence : sentences) {
        Clause clause = Clause.of(sentence.term(), sentence.position(), Clause.BUILT_IN);
        procedures
            .computeIfAbsent(clause.predicate(), p -> new Procedure(List.of()))
            .add(clause, false);
      }
      return Map.copyOf(procedures);
    }
  }

  private Builtins() {}

  static @Nullable Procedure procedure(Indicator predicate) {
    return InProlog.PROCEDURES.get(predicate);
  }

  static Set<Indicator> predicates() {
    Set<Indicator> predicates = new HashSet<>(RELATIONS.keySet());
    predicates.addAll(InProlog.PROCEDURES.keySet());
    Core.predicates().forEach(predicates::add);
    return predicates;
  }
}
