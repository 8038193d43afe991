package kindred.learner.model;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Definitions;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The literals that the precondition of one action may have, written of its parameters. */
final class PreconditionLiterals {
  private static final int MOST_NEGATED_ARGUMENTS = 3;

  private final Program program;
  private final Sorts sorts;
  private final Term action;

  PreconditionLiterals(TransitionModel model, Term action) {
    program = model.program();
    sorts = model.sorts();
    this.action = action;
  }

  /** Returns each way to write the facts that name at most one thing beside a move's arguments. */
  Stream<Term> affirmed(State state, Term move) {
    Stream<Term> fluents =
        program.table().terms(state.facts()).stream().map(fact -> term(Program.HOLDS, fact));
    Stream<Term> statics =
        staticPredicates()
            .flatMap(
                predicate ->
                    program.staticFacts().getOrDefault(predicate, List.of()).stream()
                        .map(
                            row ->
                                term(
                                    Program.FACT,
                                    term(predicate.name(), program.table().terms(row)))));
    return Stream.concat(fluents, statics)
        .filter(
            literal ->
                literal.arg(0).args().stream().filter(arg -> !move.args().contains(arg)).count()
                    <= 1)
        .flatMap(literal -> instances(literal, i -> liftings(literal.arg(0).arg(i), move)))
        .filter(
            literal ->
                literal.arg(0).args().stream().filter(Term::isGround).count() <= 1
                    && !(literal.is(Program.FACT, 1) && literal.isGround()));
  }

  private List<Term> liftings(Term object, Term move) {
    return Stream.concat(
            IntStream.range(0, move.arity())
                .filter(i -> move.arg(i).equals(object))
                .mapToObj(action::arg),
            Stream.of(object))
        .toList();
  }

  /**
   * Returns the negation of each fact that can be formed of the parameters, and their inequalities.
   */
  Stream<Term> denied() {
    Stream<Term> negations =
        Stream.concat(fluentForms(), staticForms())
            .flatMap(form -> instances(form, i -> parametersOf(sortsAt(form, i))))
            .map(PreconditionLiterals::not);
    Stream<Term> inequalities =
        IntStream.range(0, action.arity())
            .boxed()
            .flatMap(
                i ->
                    parametersOf(sorts.of(Indicator.of(action), i, true)).stream()
                        .filter(other -> action.args().indexOf(other) > i)
                        .map(other -> term("\\=", action.arg(i), other)));
    return Stream.concat(inequalities, negations);
  }

  /**
   * Returns what may be asked of all objects: that a fact holds of none, or that it holds of each
   * or of none that a static fact relates to a parameter.
   */
  Stream<Term> universal() {
    Var each = new Var("Each");
    List<Term> facts = about(each, fluentForms()).toList();
    Stream<Term> guarded =
        about(each, staticForms())
            .filter(guard -> guard.arg(0).arity() == 2)
            .flatMap(
                guard ->
                    facts.stream()
                        .filter(fact -> (sortsOf(each, guard) & sortsOf(each, fact)) != 0)
                        .flatMap(fact -> Stream.of(fact, not(fact)))
                        .map(test -> not(term(",", guard, test))));
    List<Term> all = Stream.concat(facts.stream().map(PreconditionLiterals::not), guarded).toList();
    return IntStream.range(0, all.size())
        .mapToObj(
            i ->
                Terms.mapLeaves(
                    all.get(i), leaf -> leaf.equals(each) ? new Var("Each" + i) : leaf));
  }

  /** Returns the instances of some forms that have a variable once, and otherwise parameters. */
  private Stream<Term> about(Var variable, Stream<Term> forms) {
    return forms.flatMap(
        form ->
            IntStream.range(0, form.arg(0).arity())
                .boxed()
                .flatMap(
                    place ->
                        instances(
                            form,
                            i -> i == place ? List.of(variable) : parametersOf(sortsAt(form, i)))));
  }

  private Stream<Term> fluentForms() {
    return forms(Program.HOLDS, sorts.declaredFluents().stream());
  }

  private Stream<Term> staticForms() {
    return forms(Program.FACT, staticPredicates());
  }

  private Stream<Indicator> staticPredicates() {
    return program.staticFacts().keySet().stream()
        .filter(predicate -> !predicate.name().equals(Sorts.TYPE_OF));
  }

  private static Stream<Term> forms(String wrapper, Stream<Indicator> predicates) {
    return predicates
        .filter(predicate -> predicate.arity() <= MOST_NEGATED_ARGUMENTS)
        .map(predicate -> term(wrapper, Definitions.anyGoal(predicate)));
  }

  private long sortsOf(Term argument, Term literal) {
    return sortsAt(literal, literal.arg(0).args().indexOf(argument));
  }

  private long sortsAt(Term literal, int place) {
    return sorts.of(Indicator.of(literal.arg(0)), place, false);
  }

  private List<Term> parametersOf(long wanted) {
    return IntStream.range(0, action.arity())
        .filter(i -> (sorts.of(Indicator.of(action), i, true) & wanted) != 0)
        .mapToObj(action::arg)
        .toList();
  }

  private static Term not(Term goal) {
    return term("\\+", goal);
  }

  private static Stream<Term> instances(Term literal, IntFunction<List<Term>> choices) {
    List<List<Term>> rows = List.of(List.of());
    for (int i = 0; i < literal.arg(0).arity(); i++) {
      List<Term> options = choices.apply(i);
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      options.stream()
                          .map(option -> Stream.concat(row.stream(), Stream.of(option)).toList()))
              .toList();
    }
    return rows.stream()
        .map(
            args ->
                args.isEmpty() ? literal : term(literal.name(), term(literal.arg(0).name(), args)));
  }
}
