package kindred.gdl.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.circuit.GroundRules.Proposition;
import kindred.gdl.reasoner.LiteralOrder;
import kindred.gdl.reasoner.PrologTranslation;
import kindred.gdl.syntax.GdlClause;
import kindred.gdl.syntax.GdlLiteral;
import kindred.gdl.syntax.GdlLiteral.Not;
import kindred.gdl.syntax.GdlLiteral.Relation;
import kindred.gdl.syntax.Keywords;
import kindred.gdl.syntax.NormalForm;
import kindred.rules.EvaluationException;
import kindred.rules.Evaluator;
import kindred.rules.StratifiedProgram;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Finds every instance of a game's rules that can matter in a match.
 *
 * <p>This is semi-naive evaluation of a relaxed game, in which facts stay true, every legal move is
 * made and negations succeed. The rule evaluator does the joins and supplies the static relations.
 */
final class Grounder {
  private static final List<Indicator> ROOTS =
      List.of(Keywords.LEGAL, Keywords.NEXT, Keywords.GOAL, Keywords.TERMINAL);
  private static final Indicator FRESH = new Indicator("fresh", 1);
  private static final int STEPS_PER_INSTANCE = 12;
  private static final int MOST_PLIES = 2_000;

  /** A query for instances: the head, the numbers of the affirmed conditions, the denied ones. */
  private record Join(Term instance, int affirmed, Term goal) {}

  private final Game game;
  private final GroundRules rules = new GroundRules();
  private final List<Join> seeds = new ArrayList<>();
  private final Map<Indicator, List<Join>> triggers = new HashMap<>();
  private final Map<Indicator, List<Term>> pending = new LinkedHashMap<>();
  private final List<Proposition> successors = new ArrayList<>();
  private int budget;

  private Grounder(Game game, int budget) {
    this.game = game;
    this.budget = budget;
  }

  /** Grounds a game within a budget of rule instances, or throws {@link TooLargeException}. */
  static GroundRules ground(Game game, GameState initial, int budget) {
    try {
      return new Grounder(game, budget).saturate(initial);
    } catch (EvaluationException overBudget) {
      throw new TooLargeException();
    }
  }

  private GroundRules saturate(GameState initial) {
    Evaluator evaluator = prepare();
    initial.facts().forEach(fluent -> allow(rules.intern(Terms.term("true", fluent))));
    seeds.forEach(join -> run(join, evaluator));
    for (int ply = 0; ply < MOST_PLIES; ply++) {
      while (!pending.isEmpty()) {
        propagate(pending.keySet().iterator().next(), evaluator);
      }
      if (!advance()) {
        return rules;
      }
    }
    throw new TooLargeException();
  }

  private Evaluator prepare() {
    Set<Indicator> relevant = game.dependencies().closure(ROOTS);
    NormalForm normalForm = new NormalForm(this::changes);
    for (GdlClause clause : game.clauses()) {
      Indicator head = clause.predicate();
      if (ROOTS.contains(head)
          || (relevant.contains(head) && !game.dependencies().isStatic(head))) {
        normalForm.of(clause).forEach(this::plan);
      }
    }
    Set<Indicator> inputs = new HashSet<>(triggers.keySet());
    inputs.add(FRESH);
    Evaluator evaluator = StratifiedProgram.compile(game.theory(), inputs).evaluator();
    evaluator.limitSteps((long) STEPS_PER_INSTANCE * budget);
    return evaluator;
  }

  private boolean changes(GdlLiteral literal) {
    return literal.relations().stream().anyMatch(r -> !game.dependencies().isStatic(r.predicate()));
  }

  /** Makes a join for each changing condition of a clause, which starts from its fresh facts. */
  private void plan(GdlClause clause) {
    List<Term> instance = new ArrayList<>(List.of(clause.head()));
    List<Term> denied = new ArrayList<>();
    List<GdlLiteral> body = new ArrayList<>();
    Map<GdlLiteral, Term> patterns = new LinkedHashMap<>();
    for (GdlLiteral literal : new LinkedHashSet<>(clause.body())) {
      if (literal instanceof Not not && changes(not)) {
        denied.add(((Relation) not.inner()).term());
        continue;
      }
      body.add(literal);
      if (literal instanceof Relation relation && changes(relation)) {
        Term number = new Var("number " + instance.size()); // No variable of GDL has a space.
        instance.add(number);
        patterns.put(relation, numbered(game.translation().goal(relation), number));
      }
    }
    instance.addAll(denied);
    Term template = new Struct("instance", instance);
    if (patterns.isEmpty()) {
      seeds.add(new Join(template, 0, conjunction(body, Set.of(), patterns)));
    }
    patterns.forEach(
        (trigger, pattern) -> {
          List<GdlLiteral> rest = body.stream().filter(other -> !other.equals(trigger)).toList();
          Term others = conjunction(rest, trigger.binds(), patterns);
          Term goal = Struct.of(",", Struct.of(FRESH.name(), pattern), others);
          triggers
              .computeIfAbsent(Indicator.of(pattern), unused -> new ArrayList<>())
              .add(new Join(template, patterns.size(), goal));
        });
  }

  private Term conjunction(List<GdlLiteral> body, Set<Term> given, Map<GdlLiteral, Term> patterns) {
    return PrologTranslation.conjunction(
        LiteralOrder.of(body, given, Grounder::cost).stream()
            .map(l -> patterns.getOrDefault(l, PrologTranslation.goal(l, game.translation()::goal)))
            .toList());
  }

  /** Prefers a condition that shares a variable with those before it, and then one with few. */
  private static int cost(GdlLiteral literal, Set<Term> bound) {
    Set<Term> free = new HashSet<>(literal.binds());
    return (free.removeAll(bound) ? 0 : 100) + free.size();
  }

  /** Returns the input fact which says that a proposition with some number is possible. */
  private static Term numbered(Term goal, Term number) {
    List<Term> args = new ArrayList<>(goal.args());
    args.add(number);
    return new Struct("possible_" + goal.name(), args);
  }

  private void propagate(Indicator input, Evaluator evaluator) {
    List<Term> facts = pending.getOrDefault(input, List.of());
    pending.remove(input);
    facts.forEach(evaluator::add);
    evaluator.replace(FRESH, facts.stream().map(fact -> Struct.of(FRESH.name(), fact)).toList());
    triggers.getOrDefault(input, List.of()).forEach(join -> run(join, evaluator));
  }

  private void run(Join join, Evaluator evaluator) {
    evaluator.forEach(join.instance, join.goal, instance -> record(instance, join.affirmed));
  }

  private void record(Term instance, int affirmed) {
    spend(1);
    int[] body = new int[instance.arity() - 1];
    for (int i = 0; i < body.length; i++) {
      Term condition = instance.arg(i + 1);
      body[i] =
          i < affirmed ? 2 * ((Int) condition).intValue() : 2 * rules.intern(condition).number + 1;
    }
    Proposition head = rules.intern(instance.arg(0));
    head.bodies.add(body);
    allow(head);
  }

  private void spend(int cost) {
    budget -= cost;
    if (budget < 0) {
      throw new TooLargeException();
    }
  }

  /** Notes that a proposition is possible, and queues it for the joins that it triggers. */
  private void allow(Proposition proposition) {
    if (proposition.possible) {
      return;
    }
    proposition.possible = true;
    spend(4);
    Term term = proposition.term;
    Term goal = game.translation().goal(new Relation(term));
    queue(goal, proposition);
    if (term.is("legal", 2)) {
      allow(rules.intern(new Struct("does", term.args())));
    } else if (term.is("next", 1)) {
      successors.add(proposition);
    } else if (term.is("true", 1) && !Indicator.of(goal).equals(PrologTranslation.TRUE)) {
      queue(Struct.of(PrologTranslation.TRUE.name(), term.arg(0)), proposition);
    }
  }

  private void queue(Term goal, Proposition proposition) {
    Term fact = numbered(goal, Int.of(proposition.number));
    if (triggers.containsKey(Indicator.of(fact))) {
      pending.computeIfAbsent(Indicator.of(fact), unused -> new ArrayList<>()).add(fact);
    }
  }

  /**
   * Lets the facts of the next state be true, and tells whether there were any. A fact that can
   * only follow the end of the game is left out, which is what bounds a clock that counts by
   * adding.
   */
  private boolean advance() {
    Set<Integer> endings = endings();
    List<Proposition> waiting = List.copyOf(successors);
    successors.clear();
    for (Proposition next : waiting) {
      if (next.bodies.stream().allMatch(b -> Arrays.stream(b).anyMatch(endings::contains))) {
        successors.add(next);
      } else {
        allow(rules.intern(new Struct("true", next.term.args())));
      }
    }
    return successors.size() < waiting.size();
  }

  /** Returns the conditions each of which is enough to end the game. */
  private Set<Integer> endings() {
    Set<Integer> endings = new HashSet<>();
    Deque<Proposition> open = new ArrayDeque<>(List.of(rules.intern(Terms.term("terminal"))));
    while (!open.isEmpty()) {
      for (int[] body : open.pop().bodies) {
        if (body.length == 1 && body[0] % 2 == 0 && endings.add(body[0])) {
          open.push(rules.of(body[0]));
        }
      }
    }
    return endings;
  }
}
