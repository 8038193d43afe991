package kindred.workbench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kindred.prolog.Prolog;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Completes the proofs of {@code prolog/explain.pl}, in which tabled goals are left unproved.
 *
 * <p>Their derivations may run in circles, so they are searched breadth first, and one counts only
 * once all the tabled goals in it are proved.
 */
final class Proofs {
  private final Prolog prolog;
  private final Map<Term, Term> proved = new HashMap<>();
  private final Map<Term, List<Derivation>> waiting = new HashMap<>();
  private final Set<Term> seen = new HashSet<>();
  private final Deque<Term> unexplored = new ArrayDeque<>();

  private record Derivation(Term goal, Term proof, Set<Term> needs) {}

  Proofs(Prolog prolog) {
    this.prolog = prolog;
  }

  /** Returns each answer to a goal as {@code why(Answer, Proofs)}. */
  Stream<Term> of(Term goal) {
    return prolog
        .solve(Struct.of("$proofs", goal, Terms.term("quiet"), new Var("$Proofs")))
        .stream()
        .map(answer -> Struct.of("why", answer.arg(0), complete(answer.arg(2))));
  }

  private Term complete(Term proofs) {
    Set<Term> needs = needs(proofs, new HashSet<>());
    while (!proved.keySet().containsAll(needs) && !unexplored.isEmpty()) {
      explore(unexplored.remove());
    }
    return fill(proofs);
  }

  private void explore(Term goal) {
    var derivations = prolog.solve(Struct.of("$derivation", goal, new Var("$Proof")));
    while (!proved.containsKey(goal) && derivations.hasNext()) {
      Term proof = derivations.next().arg(1);
      Derivation derivation =
          new Derivation(goal, proof, needs(Terms.list(List.of(proof)), new HashSet<>()));
      derivation.needs.forEach(
          need -> waiting.computeIfAbsent(need, unused -> new ArrayList<>()).add(derivation));
      settle(derivation);
    }
  }

  /** Accepts a derivation if it needs nothing more, and then those that were waiting for it. */
  private void settle(Derivation first) {
    Deque<Derivation> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      Derivation next = pending.remove();
      if (!proved.containsKey(next.goal) && proved.keySet().containsAll(next.needs)) {
        proved.put(next.goal, fill(Terms.list(List.of(next.proof))).arg(0));
        pending.addAll(waiting.getOrDefault(next.goal, List.of()));
      }
    }
  }

  /** Gathers the tabled goals in some proofs, and queues those that are new. */
  private Set<Term> needs(Term proofs, Set<Term> found) {
    for (Term proof : items(proofs)) {
      if (proof.arg(1).is("tabled", 0) && found.add(key(proof)) && seen.add(key(proof))) {
        unexplored.add(key(proof));
      }
      needs(proof.arg(2), found);
    }
    return found;
  }

  private Term fill(Term proofs) {
    List<Term> filled = new ArrayList<>();
    for (Term proof : items(proofs)) {
      filled.add(
          proof.arg(1).is("tabled", 0)
              ? proved.getOrDefault(key(proof), proof)
              : Struct.of("proof", proof.arg(0), proof.arg(1), fill(proof.arg(2))));
    }
    return Terms.list(filled);
  }

  /** Returns a proof's goal with its variables numbered, so that variants are equal. */
  private static Term key(Term proof) {
    Term goal = proof.arg(0);
    List<Var> variables = goal.isGround() ? List.of() : Terms.variables(goal);
    return variables.isEmpty()
        ? goal
        : Terms.mapLeaves(
            goal, leaf -> leaf instanceof Var v ? new Var("_" + variables.indexOf(v)) : leaf);
  }

  static List<Term> items(Term list) {
    return Terms.items(list).orElseThrow();
  }
}
