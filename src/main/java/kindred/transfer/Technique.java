package kindred.transfer;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A part of the method that can be switched off, to see what it adds. */
public enum Technique {
  /** Matching predicates that have a near common ancestor. */
  ASCENSION(""),
  /** Matching predicates as the entities that static analysis makes of them. */
  METAMAPPING(""),
  /** Matching two boards by their outlines too, for what their analysis does not carry. */
  OUTLINES(""),
  /** Rematching when play refutes a transferred clause. */
  REPAIR(""),
  /** Replaying the win of a source that is the target in other words. */
  PRECEDENT(""),
  /** Fitting a transferred strategy to the target's map and goal. */
  TAILORING("prolog/learner/tailoring.pl"),
  /** The wider families of gaits, reaches and ranges. */
  DYNAMICS("prolog/learner/dynamics.pl");

  /** The techniques of Hinrichs and Forbus (2011). */
  public static final Set<Technique> PAPER = Set.of(ASCENSION, METAMAPPING);

  private final String theory;

  Technique(String theory) {
    this.theory = theory;
  }

  /** Returns its name on the command line. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the theory that holds it, if it has one to itself. */
  Stream<String> theories() {
    return theory.isEmpty() ? Stream.of() : Stream.of(theory);
  }
}
