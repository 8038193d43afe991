package kindred.induction.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ModeDeclaration;
import kindred.induction.Setting;
import kindred.induction.background.Tuple;
import kindred.induction.coverage.BindingTable;
import kindred.induction.coverage.CandidateLiteral;
import kindred.induction.coverage.LiteralCoverage;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.recursion.Descent;

/**
 * Finds the best ways to extend a partial clause: by one literal; by one that tests the values of
 * determinate literals; or, looking ahead, by a literal and a test of its new variables.
 */
final class Refiner {
  /** A literal with this share of the greatest possible gain makes looking further needless. */
  private static final double GOOD_ENOUGH = 0.8;

  private static final int MOST_VARIABLES = 52;
  private static final int MOST_LOOK_AHEADS = 16;
  private static final int ROWS_FOR_ANY_TASK = 50_000;
  private static final int ROWS_FOR_A_FIRST_JOIN = 2_000_000;
  private static final int ROWS_FOR_AN_EXAMPLE = 20;

  final LearningProblem problem;

  /** The rows that have been looked up, which is the measure of effort. */
  final LongAdder work = new LongAdder();

  private final List<Descent> earlierCalls;
  private final int mostLiterals;
  private final int deepest;

  /** Prepares to grow a clause for a definition that already has some recursive calls. */
  Refiner(LearningProblem problem, List<Descent> earlierCalls) {
    this.problem = problem;
    this.earlierCalls = earlierCalls;
    mostLiterals = problem.settings().count(Setting.MAX_BODY);
    deepest = problem.settings().count(Setting.MAX_DEPTH);
  }

  /** Fills a shortlist, and returns the literals with new variables, the most promising first. */
  List<Refinement> refine(PartialClause clause, Shortlist shortlist) {
    List<Refinement> generators = explore(clause, clause.firstFresh, deepest, shortlist);
    generators.removeIf(generator -> PartialClause.length(generator.body) >= mostLiterals);
    generators.sort(Comparator.comparingDouble(g -> -(g.positives + Math.max(0, g.gain))));
    return generators;
  }

  /** Adds to a shortlist the pairs of a literal and a test of its new variables. */
  void lookAhead(List<Refinement> generators, Shortlist shortlist, long mostWork) {
    for (Refinement generator :
        generators.subList(0, Math.min(MOST_LOOK_AHEADS, generators.size()))) {
      if (generator.positives >= shortlist.leastPositives() && work.sum() < mostWork) {
        join(generator)
            .ifPresent(clause -> explore(clause, generator.base.scope.size(), 1, shortlist));
      }
    }
  }

  private List<Refinement> explore(
      PartialClause start, int fresh, int layers, Shortlist shortlist) {
    LiteralScan scan = new LiteralScan(this, start, fresh, shortlist).run();
    List<Refinement> generators = new ArrayList<>(scan.generators);
    PartialClause clause = start;
    for (int layer = 0; layer < layers && !isSettled(shortlist, layer); layer++) {
      int known = clause.scope.size();
      clause = withDeterminate(clause, scan.determinate);
      if (clause.scope.size() == known) {
        break;
      }
      scan = new LiteralScan(this, clause, known, shortlist).run();
      generators.addAll(scan.generators);
    }
    return generators;
  }

  private static boolean isSettled(Shortlist shortlist, int layer) {
    return shortlist.reaches(layer == 0 ? 1 - 1e-9 : GOOD_ENOUGH)
        && shortlist.finished().isPresent();
  }

  /** Brings into scope the determinate literals that do not merely repeat a variable. */
  private PartialClause withDeterminate(PartialClause clause, List<CandidateLiteral> determinate) {
    if (determinate.isEmpty()) {
      return clause;
    }
    int[] rows = positiveRows(clause);
    Set<Column> seen = new HashSet<>();
    for (int variable = 0; variable < clause.scope.size(); variable++) {
      int[] values = clause.scope.column(variable);
      seen.add(column(clause.scope.type(variable), rows, row -> values[row]));
    }
    List<CandidateLiteral> layer = new ArrayList<>();
    Map<BodyLiteral, Descent> descents = new HashMap<>(clause.descents);
    int room = MOST_VARIABLES - (clause.scope.size() - problem.language().head.arity());
    for (CandidateLiteral candidate : determinate) {
      List<Column> columns = newColumns(candidate, rows);
      if (columns.size() > room) {
        problem
            .language()
            .limitsMet
            .add("no more than %d variables were in view at once".formatted(MOST_VARIABLES));
      } else if (!dissectsOutput(clause.scope, candidate.literal)
          && !seen.containsAll(columns)
          && descends(clause, candidate.literal, descents)) {
        seen.addAll(columns);
        layer.add(candidate);
        room -= columns.size();
      }
    }
    return layer.isEmpty()
        ? clause
        : new PartialClause(clause, clause.scope.extend(layer, work), descents);
  }

  /** Tells whether a literal works on what was derived from an output, which a clause computes. */
  private boolean dissectsOutput(BindingTable scope, BodyLiteral literal) {
    int[] outputs = problem.language().head.placesOf(ModeDeclaration.Role.OUTPUT);
    return IntStream.of(literal.args)
        .filter(BodyLiteral::isVariable)
        .mapToObj(variable -> scope.variables.get(variable).latent())
        .anyMatch(source -> source != null && IntStream.of(outputs).anyMatch(source::mentions));
  }

  /** A variable's type, and its values in the positive rows. */
  private record Column(int type, Tuple values) {}

  private static Column column(int type, int[] rows, IntUnaryOperator value) {
    return new Column(type, new Tuple(IntStream.of(rows).map(value).toArray()));
  }

  private static List<Column> newColumns(CandidateLiteral candidate, int[] rows) {
    LiteralCoverage.Probe probe = candidate.truth().probe();
    return IntStream.of(candidate.literal.freePlaces())
        .mapToObj(at -> column(candidate.typeOf(at), rows, row -> probe.answersOrNone(row)[0][at]))
        .toList();
  }

  private static int[] positiveRows(PartialClause clause) {
    return BitSet.valueOf(Arrays.copyOf(clause.live, clause.scope.positiveWords)).stream()
        .toArray();
  }

  /** Tells whether a literal may be called, and notes how it descends if it is recursive. */
  private boolean descends(
      PartialClause clause, BodyLiteral literal, Map<BodyLiteral, Descent> descents) {
    if (!problem.language().isRecursive(literal)) {
      return true;
    }
    descents.putAll(descentOf(literal, clause));
    Descent descent = Objects.requireNonNull(descents.get(literal));
    return Descent.terminate(Stream.concat(earlierCalls.stream(), Stream.of(descent)).toList());
  }

  /** Works out how a recursive literal descends, unless the clause already makes that call. */
  private Map<BodyLiteral, Descent> descentOf(BodyLiteral literal, PartialClause clause) {
    return clause.body.stream().anyMatch(earlier -> earlier.origin().equals(literal))
        ? Map.of()
        : Map.of(literal, problem.termination().descent(clause, literal));
  }

  /** Tells whether a refinement is short enough and its recursion sound, which it then records. */
  boolean admit(Refinement refinement) {
    if (PartialClause.length(refinement.body) > mostLiterals
        || (problem.settings().chooses(Setting.MAX_VARS)
            && variables(refinement.body) > problem.settings().count(Setting.MAX_VARS))) {
      return false;
    }
    HypothesisLanguage language = problem.language();
    if (!language.isRecursive(refinement.body)) {
      return true;
    }
    Map<BodyLiteral, Descent> descents = new HashMap<>(refinement.descents);
    BodyLiteral last = refinement.candidate.literal;
    if (language.isRecursive(last)) {
      descents.putAll(descentOf(last, refinement.base));
    }
    List<Descent> calls = new ArrayList<>(earlierCalls);
    refinement.body.stream()
        .filter(language::isRecursive)
        .forEach(call -> calls.add(Objects.requireNonNull(descents.get(call.origin()))));
    refinement.descents = descents;
    return Descent.terminate(calls);
  }

  /** Tells whether a literal has new variables that a scope has room for. */
  boolean mayBind(BindingTable scope, CandidateLiteral candidate) {
    return candidate.literal.hasFreePlace()
        && scope.latent(candidate.literal) == null
        && scope.depthAfter(candidate.literal) <= deepest
        && scope.size() - problem.language().head.arity() < MOST_VARIABLES
        && keepsUnique(candidate);
  }

  /** Tells whether a literal has no new variable of a type that a clause may hold only once. */
  boolean keepsUnique(CandidateLiteral candidate) {
    int[] args = candidate.literal.args;
    for (int place = 0; place < args.length; place++) {
      if (args[place] == BodyLiteral.FREE
          && problem.language().type(candidate.typeOf(place)).unique()) {
        return false;
      }
    }
    return true;
  }

  /** Works out a refinement's bindings. Variables that there is no room for stay anonymous. */
  PartialClause apply(Refinement refinement) {
    return refinement.isGenerator() && mayBind(refinement.base.scope, refinement.candidate)
        ? join(refinement).orElseGet(refinement::asTest)
        : refinement.asTest();
  }

  /** A clause's first literal with several answers may have many more than a later one. */
  private Optional<PartialClause> join(Refinement generator) {
    int least = generator.base.scope.isFlat ? ROWS_FOR_A_FIRST_JOIN : ROWS_FOR_ANY_TASK;
    int most = Math.max(least, ROWS_FOR_AN_EXAMPLE * problem.sample().size());
    Optional<PartialClause> joined = generator.joined(most, work);
    if (joined.isEmpty()) {
      problem
          .language()
          .limitsMet
          .add(
              "the results of a literal went untested where the clause would have had more than %,d bindings"
                  .formatted(most));
    }
    return joined;
  }

  /** Counts the variables of a body and its head. */
  private int variables(List<BodyLiteral> body) {
    BitSet named = new BitSet();
    named.set(0, problem.language().head.arity());
    int unnamed = 0;
    for (BodyLiteral literal : body) {
      IntStream.of(literal.args).filter(BodyLiteral::isVariable).forEach(named::set);
      unnamed += literal.freePlaces().length;
    }
    return named.cardinality() + unnamed;
  }
}
