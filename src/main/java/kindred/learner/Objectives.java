package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kindred.io.InputException;
import kindred.learner.Actions.Hit;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.learner.Objective.Stop;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Gives meaning to the objectives that {@code steer/1} takes in {@code prolog/learner/tasks.pl}.
 */
final class Objectives {
  static final Term WIN = term("win");

  private static final String LIKE = "LikeFn";
  private static final String TOWARDS = "DirectionToFn";

  /** The moves reckoned for each further thing that a conjunct of the goal concerns. */
  private static final int WORK_PER_THING = 6;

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
      case "collect/1" -> collect(name, Facts.items(name.arg(0)));
      case "standAt/1" -> standAt(name, name.arg(0));
      case "enter/1" -> enter(name, name.arg(0), (situation, thing) -> true);
      case "enterAnew/1" -> enter(name, name.arg(0), model.conditions()::isUntried);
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
    Mask things = placesOf(Facts.ask(world.prolog(), "landmark", condition, WHAT));
    return Objective.state(name, judge.test(condition), s -> stop(s, things));
  }

  private Objective collect(Term name, List<Term> conditions) {
    List<Objective> parts = conditions.stream().map(condition -> satisfy(name, condition)).toList();
    Function<Situation, List<Stop>> stops =
        situation -> {
          List<Stop> open = new ArrayList<>();
          parts.stream()
              .filter(part -> !part.holdsIn(situation))
              .forEach(part -> open.addAll(part.stops().apply(situation)));
          open.sort(
              Comparator.comparingInt(
                  stop -> world.terrain().distance(situation.here(), stop.cells().get(0))));
          return open;
        };
    return Objective.state(name, s -> parts.stream().allMatch(part -> part.holdsIn(s)), stops);
  }

  private Objective standAt(Term name, Term place) {
    if (place.is("CellFn", 2)) {
      Cell cell = Cell.of(place.arg(0), place.arg(1));
      return Objective.state(
          name, s -> s.here().equals(cell), s -> List.of(new Stop(List.of(cell), 1)));
    }
    Mask things = placesOf(List.of(place));
    return Objective.state(name, s -> cells(s, things).contains(s.here()), s -> stop(s, things));
  }

  private Objective enter(Term name, Term thing, BiPredicate<Situation, Thing> counts) {
    Set<Term> things = alike(thing);
    Mask places = placesOf(things);
    return Objective.event(
        name,
        f ->
            f.motion().touched().stream()
                .anyMatch(t -> things.contains(t.entity()) && counts.test(f.before(), t)),
        s -> stop(s, places));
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
    Predicate<Hit> serves =
        hit ->
            patients.isEmpty()
                ? !hit.effect().changes().isEmpty()
                : patients.contains(hit.patient()) && hit.changesPatient();
    Mask places = placesOf(patients);
    return new Objective(
        name,
        f ->
            resembles(f.move(), move) && (f.hits().isEmpty() || f.hits().stream().anyMatch(serves)),
        then(means(move), places),
        s ->
            !patients.isEmpty()
                && s.things(places).stream().allMatch(thing -> kinds.isSpent(s, thing)));
  }

  private Objective cause(Term name, Term change) {
    Term wanted = plain(change);
    Mask patients = placesOf(patientsOf(change));
    Predicate<Forecast> causes =
        f ->
            Changes.of(world.fluents(), f.motion()).stream()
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
    Mask places = placesOf(patients);
    Predicate<Hit> isNews =
        hit ->
            patients.contains(hit.patient())
                && isAsAtStart(hit)
                && (name.is("tryAgain", 2) || !hit.effect().tried());
    return Objective.event(
        name,
        f ->
            f.move().name().equals(action.name())
                && !f.remembered()
                && f.hits().stream().anyMatch(isNews),
        s -> stop(s, places));
  }

  private boolean isAsAtStart(Hit hit) {
    Thing original = hit.thing() == null ? null : world.start().find(hit.thing().being());
    return hit.status().equals(Terms.NIL)
        || (original != null && hit.status().equals(kinds.status(world.start(), original)));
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

  private Mask placesOf(Collection<Term> things) {
    return world.fluents().maskOf(being -> !being.isAvatar && things.contains(being.name));
  }

  /** Returns the way to an item that enables a move's action, unless one has been taken. */
  private Function<Situation, List<Stop>> means(Term move) {
    Mask enablers = placesOf(world.survey().values("enabledBy", term(move.name())));
    long untouched = world.start().key(enablers);
    return s -> s.key(enablers) != untouched || allows(s, move) ? List.of() : stop(s, enablers);
  }

  private static Function<Situation, List<Stop>> then(
      Function<Situation, List<Stop>> first, Mask things) {
    return situation -> {
      List<Stop> stops = new ArrayList<>(first.apply(situation));
      stops.addAll(stop(situation, things));
      return stops;
    };
  }

  /** Returns a stop for each conjunct of the goal that is still false, the game's end last. */
  private Function<Situation, List<Stop>> unmetConjuncts() {
    List<Map.Entry<Predicate<Situation>, Mask>> conjuncts =
        Facts.ask(world.prolog(), "conjunctInOrder", WHAT).stream()
            .map(c -> Map.entry(judge.test(c), placesOf(world.survey().values("concerns", c))))
            .toList();
    return situation -> {
      List<Stop> stops = new ArrayList<>();
      for (Map.Entry<Predicate<Situation>, Mask> conjunct : conjuncts) {
        if (!conjunct.getKey().test(situation)) {
          List<Cell> cells = cells(situation, conjunct.getValue());
          stops.add(new Stop(cells, 1 + WORK_PER_THING * Math.max(0, cells.size() - 1)));
        }
      }
      return stops;
    };
  }

  private static List<Stop> stop(Situation situation, Mask things) {
    List<Cell> cells = cells(situation, things);
    return cells.isEmpty() ? List.of() : List.of(new Stop(cells, 1));
  }

  private static List<Cell> cells(Situation situation, Mask things) {
    List<Cell> cells = new ArrayList<>();
    situation.things(things).forEach(thing -> cells.add(thing.cell()));
    return cells;
  }
}
