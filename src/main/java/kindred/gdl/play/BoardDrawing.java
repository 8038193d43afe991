package kindred.gdl.play;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.gdl.syntax.GdlClause;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.SExpressions;
import kindred.term.Term;

/**
 * Draws the states of a game as text. GDL does not say what a board is, so a few random matches
 * decide: it is the kind of fact with two coordinates that changes most.
 */
public final class BoardDrawing {
  private static final int SAMPLE_MATCHES = 12;
  private static final int SAMPLE_STATES = 400;
  private static final int LONGEST_SIDE = 40;
  private static final int LONGEST_LABEL = 9;

  /** A kind of fact whose argument {@code x} and the one after it are coordinates. */
  private record Grid(Indicator kind, int x) {
    boolean covers(Term fact) {
      return Indicator.of(fact).equals(kind);
    }

    List<Term> cell(Term fact) {
      return fact.args().subList(x, x + 2);
    }

    String label(Term fact) {
      List<Term> rest = new ArrayList<>(fact.args());
      rest.subList(x, x + 2).clear();
      return rest.isEmpty()
          ? fact.name()
          : rest.stream().map(SExpressions::gdl).collect(joining(":"));
    }
  }

  private final Set<Term> scenery;
  private final Optional<Grid> grid;
  private final Set<List<Term>> cells = new HashSet<>();
  private final Set<List<Term>> walls = new HashSet<>();

  private BoardDrawing(Game game, List<GameState> sample) {
    Set<Term> seen = new TreeSet<>();
    scenery = new HashSet<>(sample.get(0).facts());
    for (GameState state : sample) {
      seen.addAll(state.facts());
      scenery.retainAll(new HashSet<>(state.facts()));
    }
    grid = findGrid(seen);
    grid.ifPresent(g -> seen.stream().filter(g::covers).map(g::cell).forEach(cells::add));
    findWalls(game);
  }

  /** Finds how to draw a game. */
  public static BoardDrawing of(Game game) {
    Reasoner reasoner = game.reasoner();
    ReasonerPlayouts playouts = new ReasonerPlayouts(game.roles(), reasoner);
    SplittableRandom random = new SplittableRandom(1);
    List<GameState> sample = new ArrayList<>();
    for (int match = 0; match < SAMPLE_MATCHES && sample.size() < SAMPLE_STATES; match++) {
      sample.add(playouts.playOne(reasoner.initialState(), random, sample::add).state());
    }
    return new BoardDrawing(game, sample);
  }

  /** Returns the grid, if there is one, and then the other facts that may change. */
  public String draw(GameState state) {
    List<Term> facts = state.facts().stream().sorted().toList();
    String others =
        facts.stream()
            .filter(fact -> grid.map(g -> !g.covers(fact) && !isScenery(fact, facts)).orElse(true))
            .map(SExpressions::gdl)
            .collect(joining(" "));
    return (grid.map(g -> draw(g, facts)).orElse("") + others).stripTrailing();
  }

  /** Tells whether a fact seems never to change, and is one of too many such to list. */
  private boolean isScenery(Term fact, List<Term> facts) {
    return scenery.contains(fact)
        && facts.stream().filter(other -> other.name().equals(fact.name())).count() > 4;
  }

  private String draw(Grid layout, List<Term> facts) {
    Map<List<Term>, String> labels = new HashMap<>();
    walls.forEach(cell -> labels.put(cell, "#"));
    for (Term fact : facts.stream().filter(layout::covers).toList()) {
      labels.merge(layout.cell(fact), clip(layout.label(fact)), (a, b) -> a + "+" + b);
    }
    Set<List<Term>> all = new HashSet<>(cells);
    all.addAll(labels.keySet());
    List<Term> columns = axis(all, 0);
    List<Term> rows = axis(all, 1);
    if (layout.x == 0) {
      Collections.reverse(rows); // Boards of cells count upwards, and maps of things downwards.
    }
    List<List<String>> table = new ArrayList<>();
    table.add(line("", columns.stream().map(Term::name).toList()));
    for (Term row : rows) {
      table.add(
          line(
              row.name(),
              columns.stream().map(c -> labels.getOrDefault(List.of(c, row), ".")).toList()));
    }
    return align(table);
  }

  private static String clip(String label) {
    int length = label.length();
    return length <= LONGEST_LABEL
        ? label
        : label.substring(0, LONGEST_LABEL - 3) + "~" + label.substring(length - 2);
  }

  private static List<String> line(String heading, List<String> entries) {
    List<String> line = new ArrayList<>(List.of(heading));
    line.addAll(entries);
    return line;
  }

  private static String align(List<List<String>> table) {
    int width = table.stream().flatMap(List::stream).mapToInt(String::length).max().orElse(1);
    StringBuilder text = new StringBuilder();
    for (List<String> line : table) {
      StringBuilder row = new StringBuilder("%3s ".formatted(line.get(0)));
      line.stream()
          .skip(1)
          .forEach(s -> row.append(' ').append(s).append(" ".repeat(width - s.length())));
      text.append(row.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** Returns the values along one side, with the gaps between nearby numbers filled. */
  private static List<Term> axis(Collection<List<Term>> cells, int side) {
    TreeSet<Term> values = new TreeSet<>();
    cells.forEach(cell -> values.add(cell.get(side)));
    if (!values.isEmpty() && values.stream().allMatch(v -> v instanceof Int && isCoordinate(v))) {
      IntStream.rangeClosed(((Int) values.first()).intValue(), ((Int) values.last()).intValue())
          .forEach(number -> values.add(Int.of(number)));
    }
    return new ArrayList<>(values);
  }

  private static boolean isCoordinate(Term term) {
    return term instanceof Int number
        ? Math.abs(number.value().doubleValue()) <= LONGEST_SIDE
        : term.arity() == 0 && term.name().length() == 1;
  }

  private Optional<Grid> findGrid(Set<Term> seen) {
    Map<Grid, Long> changes = new LinkedHashMap<>();
    seen.stream()
        .collect(groupingBy(Indicator::of, LinkedHashMap::new, toList()))
        .forEach(
            (kind, facts) -> {
              for (int x = 0; x + 2 <= kind.arity(); x++) {
                if (isGrid(new Grid(kind, x), facts)) {
                  changes.put(
                      new Grid(kind, x), facts.stream().filter(f -> !scenery.contains(f)).count());
                }
              }
            });
    return changes.keySet().stream()
        .filter(candidate -> changes.getOrDefault(candidate, 0L) > 0)
        .max(Comparator.comparing(changes::get));
  }

  private static boolean isGrid(Grid candidate, List<Term> facts) {
    List<List<Term>> places = facts.stream().map(candidate::cell).toList();
    return places.stream().flatMap(List::stream).allMatch(BoardDrawing::isCoordinate)
        && axis(places, 0).size() > 1
        && axis(places, 1).size() > 1;
  }

  /** Takes as walls a table of cells that lie on the board, but in which nothing is ever seen. */
  private void findWalls(Game game) {
    Map<Indicator, List<List<Term>>> tables = new HashMap<>();
    for (GdlClause clause : game.clauses()) {
      if (clause.body().isEmpty() && clause.head().arity() == 2) {
        tables
            .computeIfAbsent(clause.predicate(), any -> new ArrayList<>())
            .add(clause.head().args());
      }
    }
    List<Term> columns = axis(cells, 0);
    List<Term> rows = axis(cells, 1);
    for (List<List<Term>> table : tables.values()) {
      if (Collections.disjoint(table, cells)
          && table.stream().flatMap(List::stream).allMatch(BoardDrawing::isCoordinate)
          && table.stream().anyMatch(c -> columns.contains(c.get(0)) && rows.contains(c.get(1)))
          && table.stream().map(c -> c.get(0)).distinct().count() < table.size()) {
        walls.addAll(table);
      }
    }
  }
}
