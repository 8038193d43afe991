package kindred.generator;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.generator.Board.Square;
import kindred.generator.Board.Way;
import kindred.generator.Convention.Clock;
import kindred.generator.Convention.Positions;
import kindred.io.Text;
import kindred.term.Dialect;
import kindred.term.Int;
import kindred.term.SExpressions;
import kindred.term.Term;

/** Writes a design and a board as GDL, from the pieces of rules in {@code kb/generator}. */
final class Rulebook {
  /** The greatest health and the greatest blow. */
  private static final int MOST = 9;

  private static final Term EMPTY = term("empty");

  private final Design design;
  private final Convention style;
  private final Board board;
  private final Set<Term> sentences = new LinkedHashSet<>();

  private Rulebook(Design design, Board board) {
    this.design = design;
    this.board = board;
    style = design.convention();
  }

  /** Returns the sentences of a game that ends after some number of moves. */
  static List<Term> write(Design design, Board board, int deadline) {
    Rulebook book = new Rulebook(design, board);
    book.addRules();
    book.addThings();
    book.addMap();
    book.addNumbers(deadline);
    return book.sentences.stream().map(book::withWalls).map(design.convention()::place).toList();
  }

  /** Returns the symbol of a thing. Where cells have contents, all of one obstacle has one. */
  static String symbol(String thing, Design design) {
    boolean isWide =
        design.ideas().stream().anyMatch(idea -> idea.obstacle.equals(Board.stem(thing)));
    return isWide && design.convention().positions() == Positions.CONTENTS
        ? Board.stem(thing)
        : thing;
  }

  private void addRules() {
    Stream.of(
            "core",
            Convention.word(design.family()),
            "clock-" + Convention.word(style.clock()),
            style.hasEdgeWalls() ? "walls-edges" : "walls-cells",
            "moves-" + Convention.word(style.moves()),
            "items-" + Convention.word(style.items()))
        .forEach(this::include);
    for (Idea idea : design.ideas()) {
      Stream.of(Convention.word(idea), idea.shared)
          .filter(piece -> !piece.isEmpty())
          .forEach(this::include);
      if (idea.isFight()) {
        (design.family() == Family.WARGAME ? List.of("chaser") : List.of("sentinel", "near"))
            .forEach(this::include);
      }
      if (design.isHard() && idea.shared.equals("barrier")) {
        include(idea == Idea.BRIDGE ? "bridge-hard" : "barrier-hard");
        include("barrier-hard");
      }
    }
    if (design.isHard()) {
      include("traps");
    }
  }

  private void include(String piece) {
    SExpressions.read(Text.bundled("kb/generator/" + piece + ".rules"), Dialect.GDL)
        .forEach(s -> sentences.add(s.term()));
  }

  private void addThings() {
    board.things().forEach((name, square) -> add("init", at(term(symbol(name, design)), square)));
    for (Idea idea : design.ideas()) {
      board.named(idea.obstacle).forEach(name -> describe(term(symbol(name, design)), idea));
    }
    for (String name : board.things().keySet()) {
      switch (Board.stem(name)) {
        case "junk" ->
            Stream.of("item", "trinket" + name.substring("junk".length()))
                .forEach(type -> add(type, term(name)));
        case "idol" ->
            Stream.of("item", "cursed", "relic" + name.substring("idol".length()))
                .forEach(type -> add(type, term(name)));
        case "pit" -> add("trap", term(name));
        default -> {}
      }
    }
    if (style.positions() == Positions.CONTENTS) {
      addBlanks();
    }
  }

  private void describe(Term obstacle, Idea idea) {
    Design.Dynamics dynamics = design.dynamics();
    if (!idea.type.isEmpty()) {
      add(idea.type, obstacle);
    }
    if (idea.isFight()) {
      add("force", obstacle, Int.of(dynamics.health()));
      add(
          idea == Idea.GUN ? "range" : "lob",
          Int.of(idea == Idea.GUN ? dynamics.range() : dynamics.lob()));
    }
    if (idea.isFight() && design.family() == Family.WARGAME) {
      add("pace", obstacle, Int.of(dynamics.pace()));
      add("favours", obstacle, term(dynamics.across() ? "across" : "along"));
    }
    if (idea == Idea.HEAL) {
      add("charge", Int.of(dynamics.health()));
    }
  }

  /** Gives each cell that holds nothing the content {@code empty}, in every turn. */
  private void addBlanks() {
    for (Term rule : List.copyOf(sentences)) {
      if (rule.name().equals("<=") && rule.arg(0).is("next", 1) && rule.arg(0).arg(0).is("at", 3)) {
        List<Term> parts = new ArrayList<>(rule.args());
        parts.set(0, term("filled", rule.arg(0).arg(0).args().subList(1, 3)));
        sentences.add(term("<=", parts));
      }
    }
    include("blanks");
    board.squares().stream()
        .filter(s -> !board.things().containsValue(s))
        .forEach(s -> add("init", at(EMPTY, s)));
  }

  private void addMap() {
    for (int i = 1; i <= board.size(); i++) {
      add("column", style.column(i));
      add("row", style.row(i));
      if (i > 1) {
        add("nextcolumn", style.column(i - 1), style.column(i));
        add("nextrow", style.row(i - 1), style.row(i));
      }
    }
    board.squares().stream()
        .flatMap(this::wallsAt)
        .forEach(w -> sentences.add(style.hasFluentWalls() ? term("init", w) : w));
    if (style.hasFluentWalls()) {
      include(style.hasEdgeWalls() ? "lasting-edges" : "lasting-cells");
    }
  }

  private Stream<Term> wallsAt(Square square) {
    Term x = style.column(square.x());
    Term y = style.row(square.y());
    if (!style.hasEdgeWalls()) {
      return board.isFloor(square) ? Stream.of() : Stream.of(term("wall", x, y));
    }
    return Stream.of(Way.values())
        .filter(
            way ->
                board.isInside(square.towards(way))
                    && board.isFloor(square) != board.isFloor(square.towards(way)))
        .map(way -> term("wall", x, y, way.symbol()));
  }

  private Term withWalls(Term sentence) {
    UnaryOperator<Term> inState =
        literal ->
            literal.is("not", 1) && literal.arg(0).name().equals("wall")
                ? term("not", term("true", literal.arg(0)))
                : literal;
    return style.hasFluentWalls() && sentence.name().equals("<=")
        ? term("<=", sentence.args().stream().map(inState).toList())
        : sentence;
  }

  private void addNumbers(int deadline) {
    add("init", term("health", Int.of(design.dynamics().health())));
    add("init", term("clock", Int.of(style.clock() == Clock.UP ? 0 : deadline)));
    if (style.clock() == Clock.UP) {
      add("deadline", Int.of(deadline));
    }
    IntStream.range(0, deadline).forEach(n -> add("tick", Int.of(n), Int.of(n + 1L)));
    for (int a = 0; a <= MOST; a++) {
      for (int b = 0; b <= MOST; b++) {
        add("minus", Int.of(a), Int.of(b), Int.of(Math.max(0, a - b)));
      }
    }
  }

  private Term at(Term thing, Square square) {
    return term("at", thing, style.column(square.x()), style.row(square.y()));
  }

  private void add(String predicate, Term... args) {
    sentences.add(term(predicate, args));
  }
}
