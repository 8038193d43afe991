package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kindred.io.InputException;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Gives meaning to the objectives that {@code steer/1} takes in {@code prolog/learner/tasks.pl}.
 */
final class Objectives {
  static final Term WIN = term("win");

  private static final String LIKE = "LikeFn";
  private static final String TOWARDS = "DirectionToFn";

  private final World world;
  private final Model model;
  private final Kinds kinds;
  private final Judge judge;
  private final Map<Term, Objective> made = new HashMap<>();

  Objectives(World world, Model model) {
    this.world = world;
    this.model = model;
    kinds = world.kinds();
    judge = world.judge();
  }

  Objective of(Term name) {
    return made.computeIfAbsent(name, this::make);
  }

  private Objective make(Term name) {
    return switch (name.name() + "/" + name.arity()) {
      case "win/0" -> Objective.state(name, judge::isWon, unmetConjuncts());
      case "boldly/1" -> make(name.arg(0)).named(name);
      case "satisfy/1" -> satisfy(name, name.arg(0));
      case "standAt/1" -> standAt(name, name.arg(0));
      case "enter/1" -> enter(name, name.arg(0));
      case "allow/1" -> Objective.state(name, s -> allows(s, name.arg(0)), means(name.arg(0)));
      case "perform/1" -> perform(name, name.arg(0));
      case "cause/1" -> cause(name, name.arg(0));
      case "tryOut/2" -> tryOut(name, name.arg(0), name.arg(1));
      case "tryAgain/2" -> tryOut(name, name.arg(0), name.arg(1));
      case "tryMove/1" -> Objective.event(name, f -> isNew(f, name.arg(0)), s -> List.of());
      case "tryAnything/0" -> Objective.event(name, f -> !f.remembered(), s -> List.of());
      default -> throw new InputException("steer/1 knows no objective " + name);
    };
  }

  private static boolean isNew(Forecast forecast, Term move) {
    return forecast.move().equals(move) && !forecast.remembered();
  }

  private Objective satisfy(Term name, Term condition) {
    Set<Term> things = Set.copyOf(Facts.ask(world.prolog(), "landmark", condition, WHAT));
    return Objective.state(name, s -> judge.satisfies(s, condition), s -> stop(s, things));
  }

  private Objective standAt(Term name, Term place) {
    if (place.is("CellFn", 2)) {
      Cell cell = Cell.of(place.arg(0), place.arg(1));
      return Objective.state(name, s -> s.here().equals(cell), s -> List.of(List.of(cell)));
    }
    Set<Term> things = Set.of(place);
    return Objective.state(name, s -> cells(s, things).contains(s.here()), s -> stop(s, things));
  }

  private Objective enter(Term name, Term thing) {
    Set<Term> things = alike(thing);
    Predicate<Forecast> enters =
        f -> f.before().things().stream().anyMatch(t -> f.motion().enters(t) && isIn(t, things));
    return Objective.event(name, enters, s -> stop(s, things));
  }

  private boolean allows(Situation situation, Term move) {
    return judge.legalMoves(situation).stream().anyMatch(legal -> resembles(legal, move));
  }

  /** Tells whether a move is of the kind that a lifted move, or a bare action name, describes. */
  private boolean resembles(Term move, Term description) {
    return move.name().equals(description.name())
        && (description.arity() == 0
            || kinds.likeness(model.actions().lifted(move), plain(description)) > 0);
  }

  private Objective perform(Term name, Term move) {
    Set<Term> patients = patientsOf(move);
    Predicate<Forecast> performs =
        f -> resembles(f.move(), move) && isEffective(f) && changesOneOf(f, patients);
    return Objective.event(name, performs, then(means(move), patients));
  }

  private boolean isEffective(Forecast forecast) {
    return forecast.patients().isEmpty()
        || forecast.patients().stream().anyMatch(p -> !effect(forecast, p).changes().isEmpty());
  }

  private boolean changesOneOf(Forecast forecast, Set<Term> things) {
    return things.isEmpty()
        || forecast.patients().stream()
            .filter(things::contains)
            .anyMatch(
                p -> effect(forecast, p).changes().stream().anyMatch(c -> Facts.mentions(c, p)));
  }

  private Objective cause(Term name, Term change) {
    Term wanted = plain(change);
    Set<Term> patients = patientsOf(change);
    Predicate<Forecast> causes =
        f ->
            Changes.between(world.fluents(), f.before(), f.after()).stream()
                .anyMatch(made -> kinds.likeness(qualitative(kinds.lift(made)), wanted) > 0);
    return Objective.event(name, causes, s -> stop(s, patients));
  }

  private static Term qualitative(Term change) {
    if (!change.is(Changes.CHANGES_BY, 2)) {
      return change;
    }
    boolean rises = Facts.number(change.arg(1)) > 0;
    return term(
        "directionOfChange", change.arg(0), term(rises ? "PositiveChange" : "NegativeChange"));
  }

  private Objective tryOut(Term name, Term action, Term patient) {
    Set<Term> patients = patient.equals(Actions.NOBODY) ? Set.of(patient) : alike(patient);
    Predicate<Forecast> isNews =
        f ->
            f.move().name().equals(action.name())
                && !f.remembered()
                && f.patients().stream()
                    .filter(p -> patients.contains(p) && isAsAtStart(f.before(), p))
                    .anyMatch(p -> name.is("tryAgain", 2) || !effect(f, p).tried());
    return Objective.event(name, isNews, s -> stop(s, patients));
  }

  private boolean isAsAtStart(Situation situation, Term thing) {
    return kinds.status(situation, thing).equals(kinds.status(world.start(), thing))
        || kinds.status(situation, thing).equals(Terms.NIL);
  }

  private Effect effect(Forecast forecast, Term patient) {
    return model.actions().of(forecast.before(), forecast.move(), patient);
  }

  /** Strips a description of the wrappers that say "anything like" and "towards". */
  private static Term plain(Term description) {
    if (description.is(TOWARDS, 1)) {
      return Kinds.DIRECTION;
    }
    return description.is(LIKE, 1)
        ? description.arg(0)
        : description.arity() == 0
            ? description
            : term(description.name(), description.args().stream().map(Objectives::plain).toList());
  }

  private Set<Term> patientsOf(Term description) {
    return Terms.subterms(description).stream()
        .filter(part -> part.is(LIKE, 1))
        .flatMap(part -> entities(other -> kinds.likeness(other, part.arg(0)) >= 0.5).stream())
        .collect(Collectors.toSet());
  }

  private Set<Term> alike(Term thing) {
    return entities(other -> kinds.same(other, thing));
  }

  private Set<Term> entities(Predicate<Term> test) {
    return world.survey().members("entity").stream().filter(test).collect(Collectors.toSet());
  }

  /** Returns the way to the items that a move names, or else to one that enables its action. */
  private Function<Situation, List<List<Cell>>> means(Term move) {
    Set<Term> enablers = Set.copyOf(world.survey().values("enabledBy", term(move.name())));
    return s ->
        allows(s, move) || cells(s, enablers).size() < enablers.size()
            ? List.of()
            : stop(s, enablers);
  }

  private static Function<Situation, List<List<Cell>>> then(
      Function<Situation, List<List<Cell>>> first, Set<Term> things) {
    return situation -> {
      List<List<Cell>> stops = new ArrayList<>(first.apply(situation));
      stops.addAll(stop(situation, things));
      return stops;
    };
  }

  /** Returns a stop for each conjunct of the goal that is still false, the game's end last. */
  private Function<Situation, List<List<Cell>>> unmetConjuncts() {
    List<Map.Entry<Term, Set<Term>>> conjuncts =
        Facts.ask(world.prolog(), "conjunctInOrder", WHAT).stream()
            .map(c -> Map.entry(c, Set.copyOf(world.survey().values("concerns", c))))
            .toList();
    return situation -> {
      List<List<Cell>> stops = new ArrayList<>();
      for (Map.Entry<Term, Set<Term>> conjunct : conjuncts) {
        if (!judge.satisfies(situation, conjunct.getKey())) {
          stops.add(cells(situation, conjunct.getValue()));
        }
      }
      return stops;
    };
  }

  private static List<List<Cell>> stop(Situation situation, Set<Term> things) {
    List<Cell> cells = cells(situation, things);
    return cells.isEmpty() ? List.of() : List.of(cells);
  }

  private static List<Cell> cells(Situation situation, Set<Term> things) {
    List<Cell> cells = new ArrayList<>();
    for (Thing thing : situation.things()) {
      if (isIn(thing, things)) {
        cells.add(thing.cell());
      }
    }
    return cells;
  }

  private static boolean isIn(Thing thing, Set<Term> things) {
    return things.contains(thing.entity());
  }
}
