package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.learner.model.Limit;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.OpenRules;

/**
 * Declares the forms of a world. It describes their columns, and {@code prolog/learner/views.pl}
 * says which values there are read as {@link Forms views}.
 */
final class Views {
  /** A world that would have more views than this has none. */
  private static final int MOST_VIEWS = 32;

  private static final Indicator OF_COLUMN = new Indicator("ofColumn", 3);

  private final List<Term> influences;
  private final Prolog prolog;
  private final Map<Term, Set<Term>> kinds;
  private final Set<Set<Term>> opposites = new LinkedHashSet<>();

  /**
   * Takes the findings {@code mayAdd} and {@code mayDelete}, the static facts, and a learner's
   * solver.
   */
  Views(List<Term> influences, List<Instance> statics, Prolog prolog) {
    this.influences = influences;
    this.prolog = prolog;
    kinds = Instance.placesOfValues(statics);
    for (List<Instance> rows : Instance.byForm(statics.stream()).values()) {
      List<Term> pair = rows.get(0).args();
      if (rows.size() == 2
          && pair.size() == 2
          && rows.get(1).args().equals(List.of(pair.get(1), pair.get(0)))) {
        opposites.add(new TreeSet<>(pair));
      }
    }
  }

  /**
   * Returns the facts of a {@link Lexicon} for the predicates that change and for the actions, and
   * any bound that was met.
   *
   * @param mentions the facts of the first state and of the goal, and those that moves ask for
   */
  List<Term> declare(List<Term> fluents, List<Term> moves, List<Term> mentions) {
    List<Term> wholes =
        Stream.concat(
                fluents.stream().map(signature -> Forms.of(Forms.FLUENT, signature)),
                moves.stream().map(signature -> Forms.of(Forms.MOVE, signature)))
            .toList();
    prolog.replace(
        OF_COLUMN, wholes.stream().flatMap(whole -> columns(whole, mentions).stream()).toList());
    List<Term> facts =
        wholes.stream().flatMap(whole -> declare(whole).stream()).distinct().toList();
    long views =
        facts.stream()
            .filter(fact -> fact.is("declared", 1) && Forms.value(fact.arg(0)).isPresent())
            .count();
    return views <= MOST_VIEWS
        ? facts
        : Stream.concat(
                wholes.stream().map(whole -> term("declared", whole)),
                Stream.of(Outline.bounded(Limit.VIEWS)))
            .toList();
  }

  private List<Term> declare(Term whole) {
    List<Term> facts = new ArrayList<>(List.of(term("declared", whole)));
    for (int column = 0; column < Forms.arity(whole); column++) {
      Term number = Int.of(column + 1L);
      for (Term answer :
          prolog.answers(term("valueView", whole, number, new Var("Value"), new Var("Kind")))) {
        Term view = Forms.view(whole, column, answer.arg(2));
        Term kind = answer.arg(3);
        facts.add(term("declared", view));
        if (whole.is(Forms.FLUENT, 2) && !kind.is("special", 0)) {
          facts.add(term("valueOf", view, term("column", Forms.symbol(whole), number)));
        }
        if (kind.is("opposite", 0)) {
          facts.add(term("alsoWhole", view));
        } else if (kind.is("replacing", 0)) {
          facts.remove(term("declared", whole));
        }
      }
    }
    if (prolog.holds(term("hasTooManyValues", whole))) {
      facts.add(Outline.bounded(Limit.VIEWS));
    }
    return facts;
  }

  /** Returns what is known of each column of a form. */
  private List<Term> columns(Term whole, List<Term> mentions) {
    boolean isMove = whole.is(Forms.MOVE, 2);
    List<Term> written =
        like(
            whole,
            influences.stream()
                .filter(found -> isMove || found.is("mayAdd", 2))
                .map(found -> found.arg(isMove ? 0 : 1)));
    List<Term> all =
        isMove
            ? written
            : Stream.concat(like(whole, mentions.stream()).stream(), written.stream()).toList();
    return IntStream.range(0, Forms.arity(whole))
        .boxed()
        .flatMap(
            column ->
                properties(column, written, values(all, column)).stream()
                    .map(property -> term(OF_COLUMN.name(), whole, Int.of(column + 1L), property)))
        .toList();
  }

  private List<Term> properties(int column, List<Term> written, List<Term> values) {
    List<Term> properties = new ArrayList<>();
    properties.add(term("values", Terms.list(values)));
    properties.add(term("written", Terms.list(values(written, column))));
    properties.add(
        term(
            "unlisted",
            Terms.list(values.stream().filter(value -> !kinds.containsKey(value)).toList())));
    opposites.stream()
        .filter(both -> !values.isEmpty() && both.containsAll(values))
        .forEach(both -> properties.add(term("opposites", Terms.list(List.copyOf(both)))));
    if (!written.isEmpty()
        && written.stream().noneMatch(each -> each.arg(column).equals(OpenRules.ANYTHING))) {
      properties.add(term("alwaysWritten"));
    }
    if (areOfOneKind(values)) {
      properties.add(term("oneKind"));
    }
    return properties;
  }

  /** Tells whether several values are in static facts, and all those share a place there. */
  private boolean areOfOneKind(List<Term> values) {
    List<Set<Term>> listed =
        values.stream().flatMap(value -> Stream.ofNullable(kinds.get(value))).toList();
    return listed.size() > 1
        && listed.get(0).stream()
            .anyMatch(kind -> listed.stream().allMatch(own -> own.contains(kind)));
  }

  private static List<Term> like(Term form, Stream<Term> written) {
    return written
        .filter(each -> Indicator.of(each).equals(Indicator.of(Forms.template(form))))
        .toList();
  }

  private static List<Term> values(List<Term> written, int column) {
    return written.stream()
        .map(each -> each.arg(column))
        .filter(value -> value.isGround() && !value.equals(OpenRules.ANYTHING))
        .distinct()
        .toList();
  }
}
