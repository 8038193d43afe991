package kindred.induction.synthesis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.ExtensionalRelation;
import kindred.induction.background.Tuple;
import kindred.induction.coverage.Hypothesis;
import kindred.induction.coverage.Interpreter;
import kindred.induction.coverage.Interpreter.Event;
import kindred.induction.coverage.Interpreter.Instance;
import kindred.induction.coverage.ProgramClause;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.language.Information;

/**
 * Runs programs on the examples, and prices those that fit them.
 *
 * <p>Besides its length, a program pays for its generality, as in Muggleton's "Learning from
 * positive data" (1996): one that gives an example's inputs 2^k answers needs k more bits to say
 * which was meant. So a function beats a slightly shorter relation, and no negative example is
 * needed.
 */
final class Tester {
  private static final double BITS_FOR_LOOPING = 1;
  private static final double BITS_FOR_DIVERGING = 11;
  private static final double BITS_FOR_AN_ERROR = 16;

  /** What an example costs if its answers are too many to list, or cannot be computed. */
  private static final double BITS_FOR_COUNTLESS_ANSWERS = 10;

  private static final double BITS_FOR_NO_ANSWER = 4;

  /** What a relation pays once, if enough positives all have different inputs. */
  private static final double BITS_FOR_NOT_A_FUNCTION = 3;

  private static final int EVIDENCE_OF_A_FUNCTION = 6;

  /**
   * The weight of what only breaks ties, as generality does where there are negatives and no
   * outputs.
   */
  private static final double TIE_BREAK = 0.2;

  private static final double WEIGHT_BESIDE_NEGATIVES = 3;
  private static final int MOST_PRICED = 100;
  private static final int MOST_UNLABELLED = 120;
  private static final int MOST_BLAMED = 40;
  private static final long WORK_FOR_A_GLANCE = 8000;
  private static final int LEAST_DECIDED = 3;
  private static final int MOST_UNDECIDED = 2;
  private static final int COST_OF_A_RUN = 5;

  /**
   * What testing made of a program that proves no negative.
   *
   * @param solution the program with its price, if it proves every positive as it is written
   * @param blamed uses of clauses, one of which a guard must block to make it cheaper
   */
  record Assessment(Optional<Solution> solution, Collection<Instance> blamed) {}

  /** Whether each variable of a head must be in its body. */
  final boolean wantsDatalog;

  /** The places of the target from which the others are computed. */
  final int[] inputs;

  private final Bias bias;
  private final Budget budget;
  private final int facts;
  private final List<TestGoal> positives;
  private final List<TestGoal> negatives;
  private final Set<Tuple> labelled = new HashSet<>();
  private final Map<Tuple, Integer> knownAnswers = new HashMap<>();
  private final List<TestGoal> unlabelled;
  private final Interpreter quick;
  private final Interpreter faithful;

  /** Takes the examples of each kind, the smallest first. */
  Tester(
      Bias bias,
      List<int[]> positives,
      List<int[]> negatives,
      boolean wantsDatalog,
      Budget budget) {
    this.bias = bias;
    this.budget = budget;
    this.wantsDatalog = wantsDatalog;
    HypothesisLanguage language = bias.language;
    facts =
        bias.background.stream()
            .map(usage -> usage.relation)
            .distinct()
            .mapToInt(
                relation ->
                    relation instanceof ExtensionalRelation listed ? listed.tuples().size() : 0)
            .sum();
    this.positives = positives.stream().map(this::trial).toList();
    this.negatives = negatives.stream().map(this::trial).toList();
    inputs = inputs(bias, positives);
    Stream.concat(positives.stream(), negatives.stream())
        .forEach(goal -> labelled.add(new Tuple(goal)));
    positives.forEach(
        goal -> knownAnswers.merge(new Tuple(ValuePools.keep(goal, inputs)), 1, Integer::sum));
    unlabelled =
        bias.pools.calls(language.headTypes, inputs, MOST_UNLABELLED).stream()
            .filter(goal -> !isLabelled(goal))
            .map(this::trial)
            .toList();
    quick = new Interpreter(language.background, true);
    faithful = new Interpreter(language.background, false);
  }

  /** The head's own outputs are taken, or else those of a recursive mode that looks functional. */
  private static int[] inputs(Bias bias, List<int[]> positives) {
    int[] own = bias.language.head.placesOf(ModeDeclaration.Role.INPUT);
    return bias.headModes.stream()
        .map(mode -> mode.placesOf(ModeDeclaration.Role.INPUT))
        .filter(
            places ->
                own.length == bias.language.head.arity()
                    && places.length > 0
                    && positives.stream()
                            .map(goal -> new Tuple(ValuePools.keep(goal, places)))
                            .distinct()
                            .count()
                        == positives.size())
        .findFirst()
        .orElse(own);
  }

  TestGoal trial(int[] goal) {
    return TestGoal.of(goal, bias.language.symbols, facts);
  }

  boolean isLabelled(int[] goal) {
    return labelled.contains(new Tuple(goal));
  }

  /** Returns calls of the target on other inputs than those of the examples. */
  List<TestGoal> unlabelled() {
    return unlabelled;
  }

  private List<Instance> run(Interpreter interpreter, Hypothesis program, TestGoal trial) {
    long before = interpreter.steps();
    List<Instance> answers = interpreter.run(program, trial.goal(), trial.limits());
    budget.charge(COST_OF_A_RUN + interpreter.steps() - before);
    return answers;
  }

  /** Returns the answers that a program gives as it is written. */
  List<Instance> answers(Hypothesis program, TestGoal trial) {
    return run(faithful, program, trial);
  }

  /** Tells whether the last call of {@link #answers} met an event. */
  boolean met(Event event) {
    return faithful.met(event);
  }

  /**
   * Tells whether a program may prove every positive. It must prove the smallest; the others are
   * tried for as long as that is cheap, and left to {@link #assess} after that.
   */
  boolean isComplete(Hypothesis program) {
    long last = budget.spent() + WORK_FOR_A_GLANCE;
    for (int i = 0; i < positives.size() && (i < LEAST_DECIDED || budget.spent() < last); i++) {
      if (run(quick, program, positives.get(i)).isEmpty()) {
        return i >= LEAST_DECIDED && quick.met(Event.EXHAUSTION);
      }
    }
    return true;
  }

  /** Tells whether a program is plain rules of the target, and one of them proves no positive. */
  boolean isIdle(Hypothesis program, int clause) {
    List<ProgramClause> all = program.clauses();
    if (all.size() == 1
        || all.stream().anyMatch(other -> other.head.number != 0 || other.isRecursive())) {
      return false;
    }
    Hypothesis alone = new Hypothesis(List.of(all.get(clause)));
    return positives.stream().allMatch(positive -> run(quick, alone, positive).isEmpty());
  }

  /**
   * Returns the proofs of up to so many of the negatives that a program proves, the smallest first.
   */
  List<Set<Instance>> proofsOfNegatives(Hypothesis program, int most) {
    List<Set<Instance>> proofs = new ArrayList<>();
    int undecided = 0;
    for (int i = 0;
        i < negatives.size() && undecided < MOST_UNDECIDED && proofs.size() < most;
        i++) {
      List<Instance> answers = run(quick, program, negatives.get(i));
      if (!answers.isEmpty()) {
        proofs.add(proofs(answers));
      }
      undecided += quick.met(Event.EXHAUSTION) ? 1 : 0;
    }
    return proofs;
  }

  private static Set<Instance> proofs(List<Instance> answers) {
    Set<Instance> proofs = new LinkedHashSet<>();
    answers.forEach(answer -> answer.addProofTo(proofs));
    return proofs;
  }

  /** Runs a program as it is written, on every example, and prices it; past some bits, roughly. */
  Assessment assess(Hypothesis program, double mostBits) {
    Set<Event> events = EnumSet.noneOf(Event.class);
    List<Instance> divergence = List.of();
    boolean fits = true;
    for (int i = 0; fits && i < positives.size() + negatives.size(); i++) {
      boolean positive = i < positives.size();
      List<Instance> answers =
          answers(program, positive ? positives.get(i) : negatives.get(i - positives.size()));
      if (positive ? answers.isEmpty() && !met(Event.EXHAUSTION) : !answers.isEmpty()) {
        return new Assessment(Optional.empty(), proofs(answers));
      }
      fits = !positive || !answers.isEmpty();
      Stream.of(Event.values()).filter(this::met).forEach(events::add);
      divergence = divergence.isEmpty() ? faithful.divergence() : divergence;
    }
    Set<Instance> blamed = new LinkedHashSet<>();
    double bits = Solution.length(program) + flaws(events);
    if (inputs.length == bias.language.head.arity()) {
      bits += otherGoals(program, blamed);
    } else {
      bits += weighed(otherAnswers(program, blamed, mostBits - bits));
      boolean functional =
          knownAnswers.size() == positives.size() && positives.size() >= EVIDENCE_OF_A_FUNCTION;
      bits += !blamed.isEmpty() && functional ? BITS_FOR_NOT_A_FUNCTION : 0;
      bits += bits <= mostBits && blamed.isEmpty() ? irregularity(program) : TIE_BREAK;
    }
    return new Assessment(
        fits
            ? Optional.of(new Solution(program, bits, events.contains(Event.LOOP)))
            : Optional.empty(),
        divergence.isEmpty() ? blamed : divergence);
  }

  private static double flaws(Set<Event> events) {
    boolean diverges = events.contains(Event.DIVERGENCE) || events.contains(Event.EXHAUSTION);
    return (events.contains(Event.LOOP) ? BITS_FOR_LOOPING : 0)
        + (diverges ? BITS_FOR_DIVERGING : 0)
        + (events.contains(Event.ERROR) ? BITS_FOR_AN_ERROR : 0);
  }

  /** Returns the bits that it takes to pick the positives among the answers to their inputs. */
  private double otherAnswers(Hypothesis program, Set<Instance> blamed, double mostBits) {
    List<TestGoal> priced = ValuePools.spread(positives, MOST_PRICED);
    double bits = 0;
    for (int i = 0; i < priced.size() && (weighed(bits) <= mostBits || blamed.isEmpty()); i++) {
      TestGoal call = priced.get(i).keeping(inputs);
      List<Instance> answers = answers(program, call);
      if (met(Event.EXHAUSTION)) {
        blamed.addAll(blamed.isEmpty() ? proofs(faithful.ambiguity()) : Set.of());
        return bits + BITS_FOR_COUNTLESS_ANSWERS * (priced.size() - i);
      }
      int known = knownAnswers.getOrDefault(new Tuple(call.goal()), 1);
      bits +=
          answers.size() < known
              ? BITS_FOR_NO_ANSWER
              : Information.log2((double) answers.size() / known);
      answers.stream()
          .filter(answer -> !labelled.contains(answer.answer()))
          .takeWhile(unused -> blamed.size() < MOST_BLAMED)
          .forEach(answer -> answer.addProofTo(blamed));
    }
    return bits;
  }

  /**
   * Returns the bits that it takes to pick the positives among the sample goals that are proved.
   */
  private double otherGoals(Hypothesis program, Set<Instance> blamed) {
    boolean counts = negatives.isEmpty() || bias.recursive;
    int proved = 0;
    for (TestGoal goal : unlabelled) {
      List<Instance> answers =
          cells(goal) < cells(positives.get(0)) ? List.of() : answers(program, goal);
      proved += answers.size();
      if (counts && blamed.size() < MOST_BLAMED) {
        blamed.addAll(proofs(answers));
      }
    }
    double bitsEach = Information.log2(1 + (double) proved / positives.size());
    return counts ? weighed(bitsEach * positives.size()) : TIE_BREAK * bitsEach;
  }

  /**
   * Where there are negatives, they say most of what is false, and generality counts less and less:
   * enough to choose a function, but not to trim a relation to what its positives share by chance.
   */
  private double weighed(double generality) {
    return negatives.isEmpty()
        ? generality
        : Math.min(2 * generality, WEIGHT_BESIDE_NEGATIVES * Math.sqrt(generality));
  }

  private int cells(TestGoal trial) {
    return IntStream.of(trial.goal()).map(bias.language.symbols::size).sum();
  }

  /** Breaks a tie between functions by the other inputs, which should have one answer each too. */
  private double irregularity(Hypothesis program) {
    double faults = 0;
    for (TestGoal call : unlabelled) {
      int answers = answers(program, call).size();
      if (met(Event.EXHAUSTION) || met(Event.DIVERGENCE)) {
        return TIE_BREAK;
      }
      faults += answers == 0 ? 1.0 / unlabelled.size() : answers > 1 ? 1 : 0;
    }
    return TIE_BREAK * faults / (1 + unlabelled.size());
  }
}
