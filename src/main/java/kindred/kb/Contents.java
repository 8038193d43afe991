package kindred.kb;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kindred.prolog.Clause;
import kindred.term.Indicator;
import kindred.term.Term;

/** What a file of data holds. Adding it to a knowledge base runs nothing of the file's. */
public final class Contents {
  final List<Clause> clauses = new ArrayList<>();
  final Set<Indicator> dynamic = new LinkedHashSet<>();
  final Set<Indicator> tabled = new LinkedHashSet<>();
  final List<Term> operators = new ArrayList<>();

  /** The predicates that rules call, which are empty if nothing else defines them. */
  final Set<Indicator> called = new LinkedHashSet<>();

  Contents() {}

  /** Returns some clauses, with the predicates that are tabled and those that are dynamic. */
  public static Contents of(List<Clause> clauses, Set<Indicator> tabled, Set<Indicator> dynamic) {
    Contents contents = of(clauses);
    contents.tabled.addAll(tabled);
    contents.dynamic.addAll(dynamic);
    return contents;
  }

  /** Returns some clauses, with no declarations. */
  public static Contents of(List<Clause> clauses) {
    Contents contents = new Contents();
    contents.clauses.addAll(clauses);
    return contents;
  }
}
