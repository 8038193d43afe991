package kindred.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.prolog.Notation;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * One way to use a predicate, such as {@code load(+car, #shape, -int)}.
 *
 * @param template the goal, with a variable for each place, named by its number
 * @param places what may stand in each place
 */
public record ModeDeclaration(Term template, List<Place> places) {
  /** What a place takes. */
  public enum Role {
    /** A variable that is already bound. */
    INPUT,
    /** A new variable, or one that is bound. */
    OUTPUT,
    /** A constant. */
    CONSTANT,
    /** An input or an output, as is yet to be inferred. */
    UNDECLARED
  }

  /** An argument, or a part of one. */
  public record Place(Role role, String type) {}

  private static final Map<String, Role> SIGNS =
      Map.of("+", Role.INPUT, "-", Role.OUTPUT, "#", Role.CONSTANT);

  /** Reads a mode in Aleph's notation, in which places may lie inside compound arguments. */
  static ModeDeclaration of(Term declaration) {
    List<Place> places = new ArrayList<>();
    return new ModeDeclaration(hollow(declaration, places), List.copyOf(places));
  }

  /** Returns the mode whose places are a predicate's arguments. */
  public static ModeDeclaration flat(String name, List<Place> places) {
    List<Term> holes = IntStream.range(0, places.size()).mapToObj(ModeDeclaration::hole).toList();
    return new ModeDeclaration(Terms.term(name, holes), List.copyOf(places));
  }

  /** Returns the mode in which the places that pass a test are inputs, and the rest outputs. */
  public static ModeDeclaration flat(String name, List<String> types, IntPredicate isInput) {
    return flat(
        name,
        IntStream.range(0, types.size())
            .mapToObj(i -> new Place(isInput.test(i) ? Role.INPUT : Role.OUTPUT, types.get(i)))
            .toList());
  }

  /** Returns the modes that let a predicate be called with any one argument bound, or more. */
  public static List<ModeDeclaration> undirected(String name, List<String> types) {
    return IntStream.range(0, Math.max(1, types.size()))
        .mapToObj(bound -> flat(name, types, i -> i == bound))
        .toList();
  }

  private static Term hollow(Term term, List<Place> places) {
    Role role = term.arity() == 1 ? SIGNS.get(term.name()) : null;
    if (role != null || term instanceof Var) {
      Term type = role == null || !term.isGround() ? new Atom("any") : term.arg(0);
      places.add(new Place(role == null ? Role.OUTPUT : role, Notation.STANDARD.print(type)));
      return hole(places.size() - 1);
    }
    List<Term> parts = new ArrayList<>();
    term.args().forEach(part -> parts.add(hollow(part, places)));
    return term instanceof Struct ? new Struct(term.name(), parts) : term;
  }

  private static Term hole(int place) {
    return new Var(Integer.toString(place));
  }

  /** Returns the mode in Aleph's notation. */
  String text() {
    List<String> signed = new ArrayList<>();
    for (Place place : places) {
      String sign =
          SIGNS.keySet().stream()
              .filter(key -> SIGNS.get(key) == place.role)
              .findFirst()
              .orElse("?");
      signed.add(sign + place.type);
    }
    return signed.stream().collect(Collectors.joining(",", template.name() + "(", ")"));
  }

  public Indicator predicate() {
    return Indicator.of(template);
  }

  public int arity() {
    return places.size();
  }

  public Role role(int place) {
    return places.get(place).role();
  }

  public String type(int place) {
    return places.get(place).type();
  }

  public int[] placesOf(Role role) {
    return IntStream.range(0, arity()).filter(place -> role(place) == role).toArray();
  }

  /** Returns the goal with some terms in its places. */
  public Term fill(List<Term> values) {
    return Terms.mapLeaves(
        template, leaf -> leaf instanceof Var ? values.get(Integer.parseInt(leaf.name())) : leaf);
  }

  /** Returns what a goal has in each place, or nothing if it has another shape. */
  public Optional<List<Term>> match(Term goal) {
    List<Term> values = new ArrayList<>(arity());
    return match(template, goal, values) ? Optional.of(values) : Optional.empty();
  }

  private static boolean match(Term part, Term goal, List<Term> values) {
    if (part instanceof Var) {
      return values.add(goal);
    }
    if (!(part instanceof Struct)) {
      return part.equals(goal);
    }
    boolean matches = goal.is(part.name(), part.arity());
    for (int i = 0; matches && i < part.arity(); i++) {
      matches = match(part.arg(i), goal.arg(i), values);
    }
    return matches;
  }
}
