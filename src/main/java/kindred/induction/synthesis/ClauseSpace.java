package kindred.induction.synthesis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.Equality;
import kindred.induction.background.Tuple;
import kindred.induction.coverage.LearnedPredicate;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.language.HypothesisLanguage.Usage;
import org.jspecify.annotations.Nullable;

/** The literals that the clauses of one learned predicate may hold. Sets of variables are bits. */
final class ClauseSpace {
  /**
   * A literal that may follow some others.
   *
   * @param literal the literal, with its new variables numbered
   * @param types the types of the variables so far, and of its new ones
   * @param uses its variables that are bound already
   * @param binds its other variables
   * @param function its input places, if its mode has at most one answer
   */
  @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
  record Step(BodyLiteral literal, int[] types, int uses, int binds, int @Nullable [] function) {
    boolean isCall() {
      return literal.relation instanceof LearnedPredicate;
    }

    /** Tells whether a body already holds this literal, or computes the same values. */
    boolean repeats(List<BodyLiteral> body) {
      for (BodyLiteral old : body) {
        if (old.relation.equals(literal.relation) && (old.equals(literal) || recomputes(old))) {
          return true;
        }
      }
      return false;
    }

    private boolean recomputes(BodyLiteral old) {
      if (function == null || Integer.bitCount(binds) + function.length < literal.args.length) {
        return false;
      }
      for (int place : function) {
        if (old.args[place] != literal.args[place]) {
          return false;
        }
      }
      return true;
    }
  }

  final Bias bias;
  final LearnedPredicate head;
  final int[] headTypes;
  final int inputs;
  final int outputs;

  /** Whether there is an invented predicate for these clauses to call. */
  final boolean delegates;

  private final List<Usage> usages = new ArrayList<>();
  private final Map<Tuple, List<Step>> steps = new HashMap<>();

  ClauseSpace(Bias bias, Usage own, Optional<Usage> invented) {
    this.bias = bias;
    head = (LearnedPredicate) own.relation;
    headTypes = own.types;
    inputs = IntStream.of(own.inputs).map(place -> 1 << place).sum();
    outputs = ((1 << headTypes.length) - 1) & ~inputs;
    delegates = invented.isPresent();
    usages.addAll(bias.background);
    invented.ifPresent(usages::add);
    if (bias.recursive) {
      usages.add(own);
    }
  }

  /** Returns the most variables that one literal can use. */
  int widest() {
    return usages.stream().mapToInt(usage -> usage.types.length).max().orElse(1);
  }

  /** Returns the literals that can be called when some variables, of some types, are bound. */
  List<Step> steps(int[] types, int bound) {
    int[] key = Arrays.copyOf(types, types.length + 1);
    key[types.length] = bound;
    return steps.computeIfAbsent(new Tuple(key), unused -> list(types, bound));
  }

  private List<Step> list(int[] types, int bound) {
    Map<BodyLiteral, Step> found = new LinkedHashMap<>();
    for (Usage usage : usages) {
      fill(
          usage,
          new int[usage.types.length],
          0,
          types,
          (args, all) -> {
            if (IntStream.of(usage.inputs).allMatch(place -> (bound & (1 << args[place])) != 0)) {
              literals(usage, args)
                  .forEach(
                      literal ->
                          found.putIfAbsent(literal, step(literal, all, bound, functionOf(usage))));
            }
          });
    }
    for (int variable = 0; variable < types.length; variable++) {
      for (int symbol : bias.constants(types[variable])) {
        BodyLiteral equation =
            bias.language.literal(
                Equality.EQUALS, new int[] {variable, BodyLiteral.constant(symbol)}, 1);
        found.put(equation, step(equation, types, bound, null));
      }
    }
    return List.copyOf(found.values());
  }

  private int @Nullable [] functionOf(Usage usage) {
    return !(usage.relation instanceof LearnedPredicate) && bias.pools.isDeterminate(usage)
        ? usage.inputs
        : null;
  }

  private static Step step(BodyLiteral literal, int[] types, int bound, int @Nullable [] function) {
    int variables = TypedClause.variablesOf(literal);
    return new Step(literal, types, variables & bound, variables & ~bound, function);
  }

  /** Gives each place from one on a variable that no other place of the literal has. */
  private void fill(
      Usage usage, int[] args, int place, int[] types, BiConsumer<int[], int[]> action) {
    if (place == args.length) {
      action.accept(args, types);
    } else if (takesConstant(usage, place)) {
      args[place] = BodyLiteral.FREE;
      fill(usage, args, place + 1, types, action);
    } else {
      for (int variable = 0; variable < types.length; variable++) {
        args[place] = variable;
        if (bias.language.areCompatible(types[variable], usage.types[place])
            && !HypothesisLanguage.repeats(args, place)) {
          fill(usage, args, place + 1, types, action);
        }
      }
      if (usage.mode.role(place) != ModeDeclaration.Role.INPUT
          && types.length < bias.maxVariables
          && !bias.language.type(usage.types[place]).unique()) {
        int[] more = Arrays.copyOf(types, types.length + 1);
        more[types.length] = usage.types[place];
        args[place] = types.length;
        fill(usage, args, place + 1, more, action);
      }
    }
  }

  private static boolean takesConstant(Usage usage, int place) {
    return usage.mode.role(place) == ModeDeclaration.Role.CONSTANT
        && !(usage.relation instanceof LearnedPredicate);
  }

  private List<BodyLiteral> literals(Usage usage, int[] args) {
    if (usage.relation instanceof LearnedPredicate) {
      boolean circular =
          usage.relation.equals(head)
              && IntStream.of(usage.inputs).allMatch(place -> args[place] == place);
      return circular ? List.of() : List.of(bias.language.literal(usage.relation, args.clone(), 1));
    }
    List<BodyLiteral> literals = new ArrayList<>();
    for (Tuple constants : bias.constants(usage)) {
      int[] filled = args.clone();
      for (int i = 0; i < usage.constantPlaces.length; i++) {
        filled[usage.constantPlaces[i]] = BodyLiteral.constant(constants.values()[i]);
      }
      literals.add(bias.language.literal(usage.relation, filled, 1));
    }
    return literals;
  }
}
