package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;

/**
 * Where movement is stopped though it is legal. Each bump is explained by a law about the marks on
 * the map, {@code (blockedBy LAW)}, chosen among those in {@code prolog/learner/walls.pl} that no
 * step has refuted; failing that, it is remembered as {@code (wallBetween FROM TO)}.
 */
final class Walls {
  private static final String BLOCKED_BY = "blockedBy";

  private record Edge(Cell from, Cell to) {
    Edge reversed() {
      return new Edge(to, from);
    }
  }

  private final Prolog prolog;
  private final Compass compass;
  private final Knowledge knowledge;
  private final Map<Cell, List<Term>> marks = new HashMap<>();
  private final Map<Term, Set<Edge>> links = new HashMap<>();
  private final Set<Edge> crossed = new HashSet<>();
  private final Set<Edge> bumped = new LinkedHashSet<>();
  private final Set<Term> laws = new LinkedHashSet<>();
  private final Set<Cell> seen = new HashSet<>();

  Walls(Prolog prolog, Survey survey, Compass compass, Knowledge knowledge, Situation start) {
    this.prolog = prolog;
    this.compass = compass;
    this.knowledge = knowledge;
    for (Term fact : survey.facts("mapMark")) {
      marks
          .computeIfAbsent(Cell.of(fact.arg(1), fact.arg(2)), c -> new ArrayList<>())
          .add(fact.arg(0));
    }
    for (Term fact : survey.facts("mapLink")) {
      Edge edge = new Edge(Cell.of(fact.arg(1), fact.arg(2)), Cell.of(fact.arg(3), fact.arg(4)));
      links
          .computeIfAbsent(fact.arg(0), p -> new HashSet<>())
          .addAll(List.of(edge, edge.reversed()));
    }
    start.things().forEach(thing -> seen.add(thing.cell()));
    seen.add(start.here());
    laws.addAll(Facts.ask(prolog, "presumedWall", start.here().toTerm(), WHAT));
  }

  boolean blocks(Cell from, Cell to) {
    Edge edge = new Edge(from, to);
    return !crossed.contains(edge)
        && (bumped.contains(edge) || laws.stream().anyMatch(law -> predicts(law, edge)));
  }

  boolean isMarked(Cell cell) {
    return marks.containsKey(cell);
  }

  /** Returns how far a cell is outside all that is known to be on the board. */
  int beyond(Cell cell) {
    return Math.max(
        Math.max(cell.x() - reach(new Cell(1, 0)), -cell.x() - reach(new Cell(-1, 0))),
        Math.max(cell.y() - reach(new Cell(0, 1)), -cell.y() - reach(new Cell(0, -1))));
  }

  /** Learns from a step that was taken or stopped, and tells whether that was news. */
  boolean observe(Cell from, Cell to, boolean stopped) {
    Edge edge = new Edge(from, to);
    boolean isNews = stopped != blocks(from, to) || (!stopped && beyond(to) > 0);
    (stopped ? bumped : crossed).add(edge);
    if (!stopped) {
      seen.add(to);
    }
    if (isNews) {
      refit();
    }
    return isNews;
  }

  /** Drops the laws that a step has refuted, and covers each bump that the rest do not. */
  private void refit() {
    laws.removeIf(this::isRefuted);
    for (Edge edge : bumped) {
      if (laws.stream().noneMatch(law -> predicts(law, edge))) {
        candidates(edge)
            .filter(law -> predicts(law, edge) && !isRefuted(law))
            .max(
                Comparator.comparingLong(
                    law -> bumped.stream().filter(e -> predicts(law, e)).count()))
            .ifPresentOrElse(
                laws::add,
                () ->
                    knowledge.learn(term("wallBetween", edge.from().toTerm(), edge.to().toTerm())));
      }
    }
    knowledge.settle(BLOCKED_BY, old -> true, laws.stream().map(l -> term(BLOCKED_BY, l)).toList());
  }

  private Stream<Term> candidates(Edge edge) {
    Cell way = edge.to().minus(edge.from());
    Term rim = term("rim", Int.of(way.x()), Int.of(way.y()), Int.of(reach(way)));
    return Stream.concat(Facts.ask(prolog, "wallHypothesis", WHAT).stream(), Stream.of(rim));
  }

  private boolean isRefuted(Term law) {
    return crossed.stream().anyMatch(edge -> predicts(law, edge));
  }

  private boolean predicts(Term law, Edge edge) {
    return switch (law.name() + "/" + law.arity()) {
      case "inside/1" -> marksAt(edge.to()).contains(law.arg(0));
      case "outside/1" -> !marksAt(edge.to()).contains(law.arg(0));
      case "towards/1" -> pointsAlong(law.arg(0), edge) || pointsAlong(law.arg(0), edge.reversed());
      case "side/3" -> isSide(law, edge) || isSide(law, edge.reversed());
      case "across/1" -> links.getOrDefault(law.arg(0), Set.of()).contains(edge);
      case "onlyAcross/1" -> !links.getOrDefault(law.arg(0), Set.of()).contains(edge);
      case "rim/3" -> edge.to().along(Cell.of(law.arg(0), law.arg(1))) > Facts.number(law.arg(2));
      default -> throw new InputException("the learner knows no kind of wall " + law);
    };
  }

  private boolean pointsAlong(Term predicate, Edge edge) {
    return marksAt(edge.from()).stream()
        .anyMatch(
            m ->
                m.is(predicate.name(), 1)
                    && edge.to().minus(edge.from()).equals(compass.of(m.arg(0))));
  }

  private boolean isSide(Term law, Edge edge) {
    return edge.to().minus(edge.from()).equals(Cell.of(law.arg(1), law.arg(2)))
        && marksAt(edge.from()).contains(law.arg(0));
  }

  private List<Term> marksAt(Cell cell) {
    return marks.getOrDefault(cell, List.of());
  }

  /** Returns how far the board is known to go in a direction. */
  private int reach(Cell way) {
    return seen.stream().mapToInt(cell -> cell.along(way)).max().orElse(0);
  }
}
