package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.datalog.Definitions;
import kindred.datalog.Program;
import kindred.datalog.Relation;
import kindred.datalog.TermTable;
import kindred.induction.effects.Language;
import kindred.induction.effects.Mode;
import kindred.io.InputException;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Term;
import kindred.term.Var;

/**
 * The language in which a change may be explained, and what each part of a clause costs. The
 * theories say which relations there are, and which may bear on what; see {@code
 * prolog/learner/bias.pl}.
 */
final class Bias {
  private static final double MOVE_BITS = 0.5;
  private static final double FLAG_BITS = 1.5;
  private static final double FLUENT_BITS = 2;
  private static final double STATIC_BITS = 2.3;
  private static final double CONSTRUCTOR_BITS = 1;
  private static final double NUMBER_BITS = 5.5;

  /** A number in a conclusion costs more than a step of 1 from the old number does. */
  private static final double SET_NUMBER_BITS = 7;

  private static final double PLAYER_BITS = 0.1;
  private static final double SYMBOL_BITS = 1.5;
  private static final Var ANY = new Var("Any");

  private final Program program;
  private final TermTable table;
  private final Prolog prolog;
  private final Sorts sorts;
  private final Map<Indicator, Mode> staticModes = new LinkedHashMap<>();
  private final IntSet players = new IntOpenHashSet();
  private final Map<Term, Double> parameterBits = new HashMap<>();

  Bias(Program program, Sorts sorts) {
    this.program = program;
    this.sorts = sorts;
    table = program.table();
    prolog = program.prolog();
    prolog
        .answers(term("protagonist", ANY))
        .forEach(answer -> players.add(table.id(answer.arg(0))));
    program
        .staticFacts()
        .forEach((predicate, rows) -> staticModes.put(predicate, staticMode(predicate, rows)));
  }

  /** Returns the phase in which a goal of a clause's body can be judged. */
  static int phaseOf(Term goal, Program program) {
    if (goal.is("\\+", 1) || goal.is(",", 2)) {
      return goal.args().stream().mapToInt(part -> phaseOf(part, program)).max().orElse(0);
    }
    Indicator predicate = Indicator.of(goal);
    boolean looksAhead =
        !Program.isWrapper(goal)
            ? program.relation(predicate).inputs().contains(Relation.Input.NEXT_STATE)
            : goal.name().equals(Program.AFTER);
    return looksAhead
        ? number(program.prolog(), term("relationPhase", Definitions.indicator(predicate), ANY))
            .intValue()
        : 0;
  }

  private static Double number(Prolog prolog, Term goal) {
    Term answer = prolog.first(goal).map(found -> found.arg(found.arity() - 1)).orElse(ANY);
    if (answer instanceof Int || answer instanceof Real) {
      return Double.valueOf(answer.name());
    }
    throw new InputException("the theories give no number for " + prolog.notation().print(goal));
  }

  /** Returns the language for a conclusion: {@code next(Fact)}, {@code legal(Move)} or another. */
  Language languageFor(Term topic, int conclusion, boolean isDeletion) {
    List<Mode> modes = new ArrayList<>();
    Predicate<Term> bears = source -> prolog.holds(term("bearsOn", source, topic));
    if (bears.test(term("action", ANY))) {
      modes.add(whole(Program.DOES, MOVE_BITS, sorts.moveCount()));
      sorts.moves().stream()
          .filter(move -> move.arity() > 0)
          .forEach(
              move ->
                  modes.add(
                      mode(
                          program.wrapped(Program.DOES, move),
                          move,
                          true,
                          MOVE_BITS + extraBits(move))));
    }
    if (bears.test(term("fluent", term("anything")))) {
      modes.add(whole(Program.HOLDS, FLUENT_BITS, sorts.fluents().size()));
    }
    sorts.fluents().stream()
        .filter(fluent -> bears.test(term("fluent", nameOf(fluent))))
        .forEach(
            fluent ->
                modes.add(
                    mode(
                        program.wrapped(Program.HOLDS, fluent),
                        fluent,
                        false,
                        (fluent.arity() == 0 ? FLAG_BITS : FLUENT_BITS) + extraBits(fluent))));
    staticModes.forEach(
        (predicate, mode) ->
            modes.addAll(
                bears.test(term("relation", nameOf(predicate))) ? List.of(mode) : List.of()));
    sorts.nested().forEach(functor -> modes.add(constructor(functor)));
    int phase = number(prolog, term("changePhase", topic, ANY)).intValue();
    for (Term answer : prolog.answers(term("usable", topic, new Var("Mode"), new Var("Bits")))) {
      Term relation = Definitions.indicator(Indicator.of(answer.arg(1)));
      if (phaseOf(answer.arg(1), program) <= phase
          && !(isDeletion && prolog.holds(term("onlyAdds", relation)))) {
        modes.add(declared(answer.arg(1), Double.parseDouble(answer.arg(2).name()), topic));
      }
    }
    return new Language(heads(topic, conclusion), modes);
  }

  private double extraBits(Indicator predicate) {
    return number(prolog, term("extraBits", nameOf(predicate), ANY));
  }

  private Term nameOf(Indicator functor) {
    return functor.arity() == 0
        ? table.apply(table.functor(functor), List.of())
        : term(functor.name());
  }

  private List<Mode> heads(Term topic, int conclusion) {
    Indicator functor = table.indicator(table.functorOf(conclusion));
    List<Mode.Place> places = new ArrayList<>(List.of(place(Mode.Role.INPUT, Mode.ANY_SORT, 1)));
    for (int i = 0; i < functor.arity(); i++) {
      long own = sorts.of(functor, i, topic.is("legal", 1));
      IntToDoubleFunction bits = place(Mode.Role.INPUT, own, sorts.count(own)).constantBits();
      places.add(
          new Mode.Place(
              Mode.Role.INPUT,
              own,
              -1,
              value ->
                  table.term(value) instanceof Int ? SET_NUMBER_BITS : bits.applyAsDouble(value)));
    }
    places.set(0, place(Mode.Role.OUTPUT, Mode.ANY_SORT, 1));
    if (functor.arity() == 0) {
      places.add(new Mode.Place(Mode.Role.INPUT, Mode.ANY_SORT, -1, value -> SYMBOL_BITS));
    }
    List<Mode> heads = new ArrayList<>();
    prolog
        .answers(term("factView", topic, ANY))
        .forEach(answer -> heads.add(declared(answer.arg(1), 0, topic)));
    heads.add(
        new Mode(
            functor.arity() == 0 ? Program.EQUALITY : program.constructor(functor),
            places,
            heads.isEmpty() ? 0 : CONSTRUCTOR_BITS));
    return heads;
  }

  private Mode whole(String wrapper, double bits, int choices) {
    return new Mode(
        program.relation(new Indicator(wrapper, 1)),
        List.of(
            new Mode.Place(
                Mode.Role.OUTPUT,
                Mode.ANY_SORT,
                -1,
                value ->
                    wrapper.equals(Program.DOES) && table.argumentsOf(value).length == 0
                        ? MOVE_BITS
                        : 1 + log2(choices))),
        bits);
  }

  private Mode mode(Relation relation, Indicator functor, boolean isMove, double bits) {
    List<Mode.Place> places =
        IntStream.range(0, functor.arity())
            .mapToLong(column -> sorts.of(functor, column, isMove))
            .mapToObj(own -> place(Mode.Role.OUTPUT, own, sorts.count(own)))
            .toList();
    return new Mode(relation, places, bits);
  }

  private Mode staticMode(Indicator predicate, List<int[]> rows) {
    List<Mode.Place> places =
        IntStream.range(0, predicate.arity())
            .mapToObj(
                i ->
                    place(
                        Mode.Role.OUTPUT,
                        sorts.of(predicate, i, false),
                        rows.stream().mapToInt(row -> row[i]).distinct().count()))
            .toList();
    return new Mode(
        program.wrapped(Program.FACT, predicate), places, STATIC_BITS + extraBits(predicate));
  }

  private Mode constructor(Indicator functor) {
    List<Mode.Place> places = new ArrayList<>(List.of(place(Mode.Role.INPUT, Mode.ANY_SORT, 64)));
    places.addAll(Collections.nCopies(functor.arity(), place(Mode.Role.OUTPUT, Mode.ANY_SORT, 8)));
    return new Mode(program.constructor(functor), places, CONSTRUCTOR_BITS);
  }

  /** Reads a declaration such as {@code lowered(+quantity, #, -quantity)}. */
  private Mode declared(Term declaration, double bits, Term topic) {
    List<Term> links = declaration.args().stream().flatMap(arg -> arg.args().stream()).toList();
    List<Mode.Place> places = new ArrayList<>();
    for (Term arg : declaration.args()) {
      int link =
          arg.arity() == 1 && Collections.frequency(links, arg.arg(0)) > 1
              ? links.indexOf(arg.arg(0))
              : -1;
      long own =
          arg.arity() == 1 && arg.arg(0) instanceof Atom type
              ? sortsOf(type, topic)
              : Mode.ANY_SORT;
      IntToDoubleFunction named = place(Mode.Role.OUTPUT, own, 12).constantBits();
      places.add(
          switch (arg.name()) {
            case "+" -> new Mode.Place(Mode.Role.INPUT, own, link, named);
            case "-" -> new Mode.Place(Mode.Role.OUTPUT, own, link, named);
            case "#" ->
                new Mode.Place(Mode.Role.CONSTANT, Mode.ANY_SORT, link, this::parameterBits);
            default ->
                throw new InputException(
                    "in relation(%s), each argument must be +, - or #"
                        .formatted(prolog.notation().print(declaration)));
          });
    }
    return new Mode(
        program.relation(Indicator.of(declaration)),
        places,
        bits,
        !prolog.holds(term("function", Definitions.indicator(Indicator.of(declaration)))));
  }

  /**
   * Returns a type's own sort, and those of the arguments that the theories say are of the type.
   */
  private long sortsOf(Term type, Term topic) {
    long all = sorts.of(term("declared", type));
    for (Term answer :
        prolog.answers(term("ofType", type, topic, new Var("P"), new Var("Place")))) {
      for (Indicator fluent : sorts.fluents()) {
        if (fluent.name().equals(answer.arg(2).name())
            && answer.arg(3) instanceof Int place
            && place.intValue() <= fluent.arity()) {
          all |= sorts.of(fluent, place.intValue() - 1, false);
        }
      }
    }
    return all;
  }

  private double parameterBits(int value) {
    return parameterBits.computeIfAbsent(
        table.term(value), parameter -> number(prolog, term("parameterBits", parameter, ANY)));
  }

  private Mode.Place place(Mode.Role role, long own, long choices) {
    double symbol = SYMBOL_BITS + log2(choices);
    return new Mode.Place(
        role,
        own,
        -1,
        value -> {
          if (players.contains(value)) {
            return PLAYER_BITS;
          }
          Term constant = table.term(value);
          double parts = constant.arity() * NUMBER_BITS;
          return constant instanceof Int number
              ? NUMBER_BITS - (number.value().signum() == 0 ? 1.5 : 0)
              : Math.max(symbol, parts);
        });
  }

  private static double log2(long choices) {
    return Math.log((double) Math.max(1, choices)) / Math.log(2);
  }
}
