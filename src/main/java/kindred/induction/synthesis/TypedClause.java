package kindred.induction.synthesis;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import kindred.induction.coverage.Hypothesis;
import kindred.induction.coverage.LearnedPredicate;
import kindred.induction.coverage.ProgramClause;
import kindred.induction.language.BodyLiteral;

/**
 * A clause that can be specialised.
 *
 * @param clause the clause
 * @param types the type of each variable
 * @param space the literals that it may hold
 * @param fingerprint a hash that the order of the literals and the names of the variables leave
 *     alone
 */
record TypedClause(
    ProgramClause clause,
    @SuppressWarnings("ArrayRecordComponent") int[] types,
    ClauseSpace space,
    long fingerprint) {

  static TypedClause of(ClauseSpace space, List<BodyLiteral> body, int[] types) {
    ProgramClause clause =
        new ProgramClause(space.head, body, space.bias.inversion.order(body, space.head.mode));
    return new TypedClause(
        clause,
        types,
        space,
        mix(fingerprint(body, space.head.mode.arity(), types.length), space.head.number));
  }

  static Hypothesis program(List<TypedClause> clauses) {
    List<ProgramClause> program = new ArrayList<>(clauses.size());
    clauses.forEach(typed -> program.add(typed.clause));
    return new Hypothesis(program);
  }

  /**
   * Returns the clause with one more literal. It stands after those that bind its variables and, if
   * it can, before the next call of a learned predicate.
   */
  TypedClause with(ClauseSpace.Step step) {
    List<BodyLiteral> body = new ArrayList<>(clause.body);
    int bound = space.inputs;
    int at = 0;
    while (at < body.size()
        && ((step.uses() & ~bound) != 0 || !(body.get(at).relation instanceof LearnedPredicate))) {
      bound |= variablesOf(body.get(at++));
    }
    body.add(at, step.literal());
    return of(space, body, step.types());
  }

  /** Returns a bit for each variable of a literal. */
  static int variablesOf(BodyLiteral literal) {
    int variables = 0;
    for (int arg : literal.args) {
      variables |= BodyLiteral.isVariable(arg) ? 1 << arg : 0;
    }
    return variables;
  }

  /** Hashes a body, in which each new variable is named after the literal that binds it. */
  static long fingerprint(List<BodyLiteral> body, int arity, int variables) {
    long[] names = new long[variables];
    for (int variable = 0; variable < arity; variable++) {
      names[variable] = variable + 1L;
    }
    long[] hashes = new long[body.size()];
    long sum = 0;
    for (int i = 0; i < hashes.length; i++) {
      BodyLiteral literal = body.get(i);
      long hash = System.identityHashCode(literal.relation);
      for (int arg : literal.args) {
        hash = mix(hash, BodyLiteral.isVariable(arg) ? names[arg] : arg);
      }
      for (int earlier = 0; earlier < i; earlier++) {
        hash = hashes[earlier] == hash ? mix(hash, 1) : hash;
      }
      for (int place = 0; place < literal.args.length; place++) {
        int arg = literal.args[place];
        if (BodyLiteral.isVariable(arg) && names[arg] == 0) {
          names[arg] = mix(hash, place);
        }
      }
      hashes[i] = hash;
      sum += hash;
    }
    return sum;
  }

  static long mix(long hash, long value) {
    return HashCommon.murmurHash3(Long.rotateLeft(hash, 23) + value + 1);
  }
}
