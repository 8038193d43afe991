package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Forms;
import kindred.learner.outline.Instance;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Puts the facts and moves of one statement in the target's words (Hinrichs and Forbus 2011, Figure
 * 13, steps 4 and 5). A place that only the target has is a skolem, and is resolved to the object
 * of the move that fits it, to a count, or to the value that the rules or the goal name there.
 */
final class Rewording {
  private final Renaming renaming;
  private final Set<Term> outline;
  private final UnaryOperator<Term> ofValues;
  private final Optional<Instance> move;
  private int skolems;

  /**
   * Takes the target's outline, and the source's move that the statement is about.
   *
   * @param ofValues rewrites a value that has no partner
   */
  Rewording(
      Renaming renaming, Set<Term> outline, UnaryOperator<Term> ofValues, Optional<Instance> own) {
    this.renaming = renaming;
    this.outline = outline;
    this.ofValues = ofValues;
    move = own.flatMap(this::partner);
  }

  /** Returns the target's move. */
  Optional<Instance> move() {
    return move;
  }

  /** Rewrites a part of the statement. What has no partner stays as it is. */
  Term of(Term part) {
    Optional<Instance> own = Instance.in(part);
    if (own.isPresent()) {
      return partner(own.get()).map(Instance::written).orElse(part);
    }
    return part.arity() == 0
        ? value(part)
        : term(part.name(), part.args().stream().map(this::of).toList());
  }

  /**
   * Rewrites the head of a clause. A constant that the action writes becomes the one that its
   * partner does.
   */
  Term ofHead(Term head) {
    Optional<Instance> fact = Instance.in(head.arg(head.arity() - 1)).flatMap(this::partner);
    if (!head.is(LearnedClause.ADDS, 2) || fact.isEmpty()) {
      return of(head);
    }
    List<Term> args = new ArrayList<>(fact.get().args());
    for (int i = 0; i < args.size(); i++) {
      args.set(
          i,
          args.get(i) instanceof Var
              ? args.get(i)
              : written(fact.get().place(i)).orElse(args.get(i)));
    }
    return term(head.name(), of(head.arg(0)), new Instance(fact.get().form(), args).written());
  }

  /** Returns the partner of a fact or move. */
  Optional<Instance> partner(Instance own) {
    return Optional.ofNullable(renaming.partners().get(own.form()))
        .map(
            partner -> {
              List<Term> args = new ArrayList<>();
              for (int from : partner.order()) {
                args.add(
                    from != Renaming.UNFILLED
                        ? value(own.args().get(from))
                        : own.form().is(Forms.MOVE, 2)
                            ? new Var("Own" + args.size())
                            : resolved(Forms.place(partner.form(), args.size())));
              }
              return new Instance(partner.form(), args);
            });
  }

  private Term value(Term value) {
    return value instanceof Var
        ? value
        : Optional.ofNullable(renaming.objects().get(value)).orElseGet(() -> ofValues.apply(value));
  }

  /** A count that the move only finds is still a count. */
  private Term resolved(Term place) {
    Optional<Term> count = about("countsBy", place).map(CountedFlags::marker).findFirst();
    return move.flatMap(
            action ->
                fitting(action, place)
                    .filter(i -> count.isEmpty() || i < Forms.columns(action.form()).size())
                    .map(action.args()::get))
        .or(() -> count)
        .or(() -> only(about("wantedAt", place).map(fact -> fact.arg(1))))
        .orElseGet(() -> new Var("Skolem" + skolems++));
  }

  /** Returns the move's place whose object has stood at a place, or its only one of that sort. */
  private Optional<Integer> fitting(Instance action, Term place) {
    return Stream.of("brings", "binds", "removes", "sameSort", "subsort")
        .flatMap(
            relation ->
                only(
                    IntStream.range(0, action.args().size())
                        .boxed()
                        .filter(i -> outline.contains(term(relation, action.place(i), place))))
                    .stream())
        .findFirst();
  }

  private Optional<Term> written(Term place) {
    return move.flatMap(
        action ->
            only(
                about("writes", action.form())
                    .filter(fact -> fact.arg(1).equals(place))
                    .map(fact -> fact.arg(2))));
  }

  /** Returns the sort that a place takes, if it is one. */
  Optional<Term> sortOf(Term place) {
    return only(about("takes", place).map(fact -> fact.arg(1).arg(0)));
  }

  private Stream<Term> about(String relation, Term subject) {
    return outline.stream()
        .filter(fact -> fact.name().equals(relation) && fact.arg(0).equals(subject));
  }

  private static <T> Optional<T> only(Stream<T> some) {
    List<T> all = some.limit(2).toList();
    return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
  }
}
