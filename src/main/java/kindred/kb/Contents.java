package kindred.kb;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kindred.prolog.Clause;
import kindred.term.Indicator;
import kindred.term.Term;

/** What a file of data holds. Adding it to a knowledge base runs nothing of the file's. */
final class Contents {
  final List<Clause> clauses = new ArrayList<>();
  final Set<Indicator> dynamic = new LinkedHashSet<>();
  final Set<Indicator> tabled = new LinkedHashSet<>();
  final List<Term> operators = new ArrayList<>();

  /** The predicates that rules call, which are empty if nothing else defines them. */
  final Set<Indicator> called = new LinkedHashSet<>();

  static Contents of(List<Clause> clauses) {
    Contents contents = new Contents();
    contents.clauses.addAll(clauses);
    return contents;
  }
}
