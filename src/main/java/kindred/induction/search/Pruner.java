package kindred.induction.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import kindred.induction.ModeDeclaration;
import kindred.induction.coverage.BodyProver;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.coverage.RowSets;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.recursion.Descent;

/** Drops the literals that a finished clause does as well without, and puts the rest in order. */
final class Pruner {
  private final LearningProblem problem;
  private final HypothesisLanguage language;
  private final ExampleTable sample;
  private final ClauseCriterion standard;
  private final long[] examples;
  private final List<Descent> otherCalls;

  /** Prepares to judge by some examples, in a definition that has some other recursive calls. */
  Pruner(
      LearningProblem problem,
      ClauseCriterion standard,
      long[] examples,
      List<Descent> otherCalls) {
    this.problem = problem;
    this.standard = standard;
    this.examples = examples;
    this.otherCalls = otherCalls;
    language = problem.language();
    sample = problem.sample();
  }

  List<BodyLiteral> prune(List<BodyLiteral> grown) {
    List<BodyLiteral> body = grown;
    double score = score(body, Double.NEGATIVE_INFINITY);
    for (int i = body.size() - 1; i >= 0 && !problem.workers().isLate(); i--) {
      List<BodyLiteral> shorter = new ArrayList<>(body);
      shorter.remove(i);
      if (isCallable(shorter) && boundOutputs(shorter) == boundOutputs(body)) {
        double rival = score(shorter, score);
        if (rival >= score && rival > Double.NEGATIVE_INFINITY && terminates(shorter, true)) {
          body = shorter;
          score = rival;
          i = body.size();
        }
      }
    }
    List<BodyLiteral> scheduled = schedule(body);
    return terminates(scheduled, false) ? scheduled : body;
  }

  /** Scores a body, but gives up as soon as it cannot reach a given score. */
  private double score(List<BodyLiteral> body, double toBeat) {
    BodyProver prover = new BodyProver(body, sample);
    double bits = BodyLiteral.bits(body);
    int mostPositives = sample.positivesIn(examples);
    int split = sample.positiveWords * Long.SIZE;
    int negatives = 0;
    for (int e = RowSets.next(examples, split); e >= 0; e = RowSets.next(examples, e + 1)) {
      if (prover.covers(sample, e) && standard.score(mostPositives, ++negatives, bits) < toBeat) {
        return Double.NEGATIVE_INFINITY;
      }
    }
    int positives = 0;
    for (int e = RowSets.next(examples, 0);
        e >= 0 && e < split;
        e = RowSets.next(examples, e + 1)) {
      positives += prover.covers(sample, e) ? 1 : 0;
    }
    return prover.hasFailed()
        ? Double.NEGATIVE_INFINITY
        : standard.score(positives, negatives, bits);
  }

  private boolean terminates(List<BodyLiteral> body, boolean outputsGiven) {
    List<Descent> calls = new ArrayList<>(otherCalls);
    calls.addAll(problem.termination().descents(body, sample, outputsGiven));
    return Descent.terminate(calls);
  }

  private boolean isCallable(List<BodyLiteral> body) {
    BitSet bound = new BitSet();
    bound.set(0, language.head.arity());
    for (BodyLiteral literal : body) {
      if (!language.isCallable(literal, bound)) {
        return false;
      }
      bind(literal, bound);
    }
    return true;
  }

  private static void bind(BodyLiteral literal, BitSet bound) {
    if (!literal.negated) {
      IntStream.of(literal.args).filter(BodyLiteral::isVariable).forEach(bound::set);
    }
  }

  /** Counts the head's outputs that a body gives a value. */
  private long boundOutputs(List<BodyLiteral> body) {
    return IntStream.range(0, language.head.arity())
        .filter(place -> language.head.role(place) != ModeDeclaration.Role.INPUT)
        .filter(place -> body.stream().anyMatch(goal -> !goal.negated && goal.mentions(place)))
        .count();
  }

  /** Puts off each literal until its inputs are bound, so that the clause computes its outputs. */
  private List<BodyLiteral> schedule(List<BodyLiteral> body) {
    BitSet bound = new BitSet();
    IntStream.of(language.head.placesOf(ModeDeclaration.Role.INPUT)).forEach(bound::set);
    List<BodyLiteral> waiting = new ArrayList<>(body);
    List<BodyLiteral> scheduled = new ArrayList<>();
    while (!waiting.isEmpty()) {
      BodyLiteral next =
          waiting.stream()
              .filter(literal -> language.isCallable(literal, bound))
              .findFirst()
              .or(() -> waiting.stream().filter(literal -> !literal.negated).findFirst())
              .orElse(waiting.get(0));
      waiting.remove(next);
      scheduled.add(next);
      bind(next, bound);
    }
    return isCallable(scheduled) ? scheduled : body;
  }
}
