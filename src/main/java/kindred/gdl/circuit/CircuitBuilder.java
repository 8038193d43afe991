package kindred.gdl.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.circuit.Circuit.Block;
import kindred.gdl.circuit.Circuit.Ports;
import kindred.gdl.circuit.GroundRules.Proposition;
import kindred.gdl.syntax.Keywords;
import kindred.rules.Components;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** Builds the circuit for a game's ground rules. */
public final class CircuitBuilder {
  /** The most rule instances that are worth grounding: a few seconds' work. */
  public static final int BUDGET = 3_000_000;

  /** The most rule instances that are worth holding up the start of play for. */
  public static final int QUICK_BUDGET = 20_000;

  private static final int UNWIRED = -1;
  private static final Ports NO_FEEDBACK = new Ports(List.of(), new int[0], new int[0]);

  private final GroundRules rules;
  private final AndInverterGraph gates = new AndInverterGraph();
  private final DnfFactoring formulas = new DnfFactoring(gates);
  private final int[] signals;

  private CircuitBuilder(GroundRules rules) {
    this.rules = rules;
    signals = new int[rules.size()];
    Arrays.fill(signals, UNWIRED);
  }

  /** Returns a game's circuit, unless that takes more than a budget of rule instances. */
  public static Optional<Circuit> circuit(Game game, int budget) {
    GameState initial = game.reasoner().initialState();
    try {
      return Optional.of(
          new CircuitBuilder(Grounder.ground(game, initial, budget)).wire(game, initial));
    } catch (TooLargeException e) {
      return Optional.empty();
    }
  }

  private Circuit wire(Game game, GameState initial) {
    List<Term> constants = initial.facts().stream().filter(this::persists).toList();
    constants.forEach(fluent -> assign(Terms.term("true", fluent), AndInverterGraph.TRUE));
    List<Term> fluents =
        rules.possible(Keywords.TRUE).stream()
            .filter(fact -> signals[fact.number] == UNWIRED)
            .map(fact -> fact.term.arg(0))
            .toList();
    fluents.forEach(fluent -> assign(Terms.term("true", fluent), gates.input()));
    game.roles().forEach(this::addMoves);
    List<Proposition> verdicts = new ArrayList<>(rules.possible(Keywords.TERMINAL));
    verdicts.addAll(rules.possible(Keywords.LEGAL));
    verdicts.addAll(rules.possible(Keywords.GOAL));
    List<Block> judging = blocks(verdicts);
    List<Block> moving = blocks(rules.possible(Keywords.NEXT));
    return new Circuit(
        new Circuit.Wires(gates.operands()),
        judging,
        moving,
        constants,
        new Ports(fluents, signals(fluents, "true"), signals(fluents, "next")),
        game.roles().stream().map(role -> ports(Keywords.LEGAL, role)).toList(),
        game.roles().stream().map(role -> ports(Keywords.GOAL, role)).toList(),
        signal(Terms.term("terminal")));
  }

  /** Tells whether a fluent, once true, stays so whatever is played. */
  private boolean persists(Term fluent) {
    Proposition next = rules.find(Terms.term("next", fluent));
    int[] now = {2 * rules.intern(Terms.term("true", fluent)).number};
    return next != null
        && next.bodies.stream().anyMatch(body -> body.length == 0 || Arrays.equals(body, now));
  }

  private void addMoves(Term role) {
    List<Term> moves = values(Keywords.LEGAL, role);
    moves.forEach(move -> assign(Terms.term("does", role, move), gates.input()));
    formulas.addChoice(signals(moves, "does", role));
  }

  private List<Term> values(Indicator relation, Term role) {
    return rules.possible(relation).stream()
        .filter(each -> each.term.arg(0).equals(role))
        .map(each -> each.term.arg(1))
        .sorted()
        .toList();
  }

  private Ports ports(Indicator relation, Term role) {
    List<Term> values = values(relation, role);
    int[] inputs = relation.equals(Keywords.LEGAL) ? signals(values, "does", role) : new int[0];
    return new Ports(values, inputs, signals(values, relation.name(), role));
  }

  /** Returns the signals of a relation with some first arguments and each of some last ones. */
  private int[] signals(List<Term> values, String relation, Term... first) {
    int[] found = new int[values.size()];
    for (int i = 0; i < found.length; i++) {
      List<Term> args = new ArrayList<>(List.of(first));
      args.add(values.get(i));
      found[i] = signal(new Struct(relation, args));
    }
    return found;
  }

  private void assign(Term relation, int signal) {
    signals[rules.intern(relation).number] = signal;
  }

  private int signal(Term relation) {
    Proposition proposition = rules.find(relation);
    return proposition == null || !proposition.possible
        ? AndInverterGraph.FALSE
        : signals[proposition.number];
  }

  /** Wires some propositions and all that they need, each after those that it depends on. */
  private List<Block> blocks(List<Proposition> roots) {
    List<Block> blocks = new ArrayList<>();
    int from = gates.size();
    for (List<Proposition> component : Components.of(roots, this::unwiredConditions)) {
      if (component.size() > 1) {
        blocks.add(new Block(from, gates.size(), NO_FEEDBACK));
        blocks.add(loop(component));
        from = gates.size();
      } else if (signals[component.get(0).number] == UNWIRED) {
        signals[component.get(0).number] = AndInverterGraph.FALSE; // Nothing supports itself.
        define(component.get(0));
      }
    }
    blocks.add(new Block(from, gates.size(), NO_FEEDBACK));
    return blocks.stream().filter(block -> block.from() < block.to()).toList();
  }

  private List<Proposition> unwiredConditions(Proposition proposition) {
    List<Proposition> conditions = new ArrayList<>();
    Set<Proposition> seen = new HashSet<>();
    for (int[] body : proposition.bodies) {
      for (int condition : body) {
        if (signals[condition >> 1] == UNWIRED && seen.add(rules.of(condition))) {
          conditions.add(rules.of(condition));
        }
      }
    }
    return conditions;
  }

  /** Wires propositions that depend on each other. Each starts as an input, to be fed back to. */
  private Block loop(List<Proposition> members) {
    int[] inputs = new int[members.size()];
    int[] outputs = new int[members.size()];
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = gates.input();
      signals[members.get(i).number] = inputs[i];
    }
    int from = gates.size();
    for (int i = inputs.length - 1; i >= 0; i--) {
      outputs[i] = define(members.get(i));
    }
    return new Block(from - 1, gates.size(), new Ports(List.of(), inputs, outputs));
  }

  private int define(Proposition proposition) {
    List<int[]> products = new ArrayList<>();
    for (int[] body : proposition.bodies) {
      int[] product = new int[body.length];
      Arrays.setAll(product, i -> signals[body[i] >> 1] ^ (body[i] & 1));
      products.add(product);
    }
    signals[proposition.number] = formulas.sum(products);
    return signals[proposition.number];
  }
}
