package kindred.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import kindred.io.InputException;
import kindred.opponent.traces.FieldValues;
import kindred.opponent.traces.TraceFrame;
import kindred.prolog.Expect;
import kindred.prolog.Notation;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Var;

/** Follows one player through the states of one trace, asking Prolog what is true of each. */
final class PlayerTracker {
  private static final Var X = new Var("X");
  private static final Var Y = new Var("Y");
  private static final Term NOTICED = new Atom("noticed");

  /** The attributes that have been declared relational so far. */
  final Set<Indicator> relations = new TreeSet<>(Comparator.comparing(Indicator::toString));

  private final Prolog prolog;
  private final Term player;
  private final Set<Indicator> supplied = new HashSet<>();
  private final Set<Term> rivalOrders = new LinkedHashSet<>();
  private Set<Term> last = Set.of();
  private Set<Term> beforeLast = Set.of();

  PlayerTracker(Prolog prolog, Term player) {
    this.prolog = prolog;
    this.player = player;
  }

  /** Returns a state as a step, if the theory notices it or all states are wanted. */
  Optional<ObservedStep> see(TraceFrame frame, boolean always) {
    enter(frame);
    Optional<ObservedStep> step =
        always || prolog.holds(NOTICED) ? Optional.of(describe()) : Optional.empty();
    if (step.isPresent()) {
      beforeLast = last;
      last = step.get().actions();
      rivalOrders.clear();
    }
    frame.orders().stream()
        .filter(order -> !order.arg(0).equals(player))
        .forEach(order -> rivalOrders.add(order.arg(2)));
    return step;
  }

  /** Describes a state in which the player has yet to act. */
  ObservedStep foresee(TraceFrame frame) {
    enter(new TraceFrame(frame.time(), frame.facts(), List.of()));
    return describe();
  }

  private void enter(TraceFrame frame) {
    List<Term> facts = new ArrayList<>(frame.facts());
    facts.addAll(frame.orders());
    facts.add(Struct.of("watched", player));
    facts.add(Struct.of("time", frame.time()));
    last.forEach(action -> facts.add(Struct.of("did", action)));
    beforeLast.forEach(action -> facts.add(Struct.of("did_before", action)));
    rivalOrders.forEach(order -> facts.add(Struct.of("rival_did", order)));
    Map<Indicator, List<Term>> grouped =
        facts.stream().collect(Collectors.groupingBy(Indicator::of));
    supplied.addAll(grouped.keySet());
    supplied.forEach(
        predicate -> prolog.replace(predicate, grouped.getOrDefault(predicate, List.of())));
  }

  private ObservedStep describe() {
    Set<Term> attributes = values("attribute");
    Set<Term> conditions = values("context");
    conditions.addAll(attributes);
    Map<Term, Term> measures = new LinkedHashMap<>();
    answers(Struct.of("measure", X, Y)).stream()
        .filter(measure -> !Double.isNaN(FieldValues.number(measure.arg(1))))
        .forEach(measure -> measures.putIfAbsent(measure.arg(0), measure.arg(1)));
    values("relational").forEach(relation -> relations.add(Expect.indicator(relation)));
    return new ObservedStep(
        attributes, conditions, measures, values("action"), answers(Struct.of("position", X, Y)));
  }

  private Set<Term> values(String predicate) {
    return answers(Struct.of(predicate, X)).stream()
        .map(answer -> answer.arg(0))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private List<Term> answers(Term goal) {
    List<Term> answers = prolog.answers(goal);
    for (Term answer : answers) {
      if (!answer.isGround()) {
        throw new InputException(
            "the theory gives " + Notation.STANDARD.print(answer) + ", which holds a variable");
      }
    }
    return answers;
  }
}
