package kindred.induction.background;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.induction.ModeDeclaration;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/** What is known before learning: ground facts, which are indexed, and any other Prolog. */
public final class Background {
  private final SymbolTable symbols = new SymbolTable();
  private final BackgroundProgram program;
  private final Resources resources;
  private final Map<Indicator, List<Term>> facts = new HashMap<>();

  private final Set<Indicator> computed = new HashSet<>();
  private final Map<Term, Optional<IndexedRelation>> relations = new HashMap<>();
  private final BackgroundSolver solver;

  /** Indexes a program's facts. Its rules are not looked at until they are called. */
  public Background(BackgroundProgram program) {
    this(program, new Resources());
  }

  private Background(BackgroundProgram program, Resources resources) {
    this.program = program;
    this.resources = resources;
    this.solver = new BackgroundSolver(program, resources);
    for (Sentence sentence : program.clauses()) {
      Term clause = sentence.term();
      if (clause.is(":-", 2) || !clause.isGround()) {
        computed.add(Indicator.of(clause.is(":-", 2) ? clause.arg(0) : clause));
      } else {
        facts.computeIfAbsent(Indicator.of(clause), unused -> new ArrayList<>()).add(clause);
      }
    }
  }

  public SymbolTable symbols() {
    return symbols;
  }

  public BackgroundProgram program() {
    return program;
  }

  public Resources resources() {
    return resources;
  }

  /** Returns this background with some learned clauses, of which some predicates are tabled. */
  public Background with(List<Term> learned, Collection<Indicator> tabled) {
    return new Background(program.plus(learned, tabled), resources);
  }

  /** Tells whether a predicate has a clause. */
  public boolean defines(Indicator predicate) {
    return facts.containsKey(predicate) || computed.contains(predicate);
  }

  /** Returns the relation between a mode's places, or nothing if its predicate is not defined. */
  public synchronized Optional<IndexedRelation> relation(ModeDeclaration mode) {
    return relations.computeIfAbsent(mode.template(), unused -> find(mode));
  }

  private Optional<IndexedRelation> find(ModeDeclaration mode) {
    Indicator predicate = mode.predicate();
    if (!computed.contains(predicate)
        && (facts.containsKey(predicate) || program.dynamic().contains(predicate))) {
      ExtensionalRelation extension =
          new ExtensionalRelation(mode, facts.getOrDefault(predicate, List.of()), symbols);
      extension.tuples(); // Numbering its symbols together keeps its indexes dense.
      return Optional.of(extension);
    }
    return computed.contains(predicate) || solver.knows(predicate)
        ? Optional.of(new IntensionalRelation(mode, symbols, resources, solver))
        : Optional.empty();
  }

  /** Returns the values that a type has in the facts that some modes look up. */
  public Set<Term> values(String type, List<ModeDeclaration> modes) {
    Set<Term> values = new LinkedHashSet<>();
    for (ModeDeclaration mode : modes) {
      for (int place = 0; place < mode.arity(); place++) {
        if (mode.type(place).equals(type)) {
          for (Term fact : facts.getOrDefault(mode.predicate(), List.of())) {
            int at = place;
            mode.match(fact).ifPresent(found -> values.add(found.get(at)));
          }
        }
      }
    }
    return values;
  }
}
