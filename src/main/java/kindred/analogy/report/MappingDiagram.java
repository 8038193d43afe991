package kindred.analogy.report;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Correspondence;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.report.Svg;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Draws a mapping: the base on the left and the target, with its inferences, mirrored on the right,
 * so that their entities face each other. Corresponding nodes share a {@code data-pair} number.
 */
final class MappingDiagram {
  /** The most facts a side, and the most inferences, that are drawn. */
  static final int MAX_FACTS = 40;

  private static final double GUTTER = 110;
  private static final double MARGIN = 8;

  private final Match match;
  private final CaseSyntax syntax;
  private final List<Correspondence> pairs;
  private final Map<Term, Integer> pairOfBase = new HashMap<>();
  private final Map<Term, Integer> pairOfTarget = new HashMap<>();
  private final Set<Term> stated = new HashSet<>();
  private final DiagramLayout left;
  private final DiagramLayout right;
  private final boolean complete;

  MappingDiagram(Match match, Mapping mapping, CaseSyntax syntax) {
    this.match = match;
    this.syntax = syntax;
    this.pairs = mapping.correspondences();
    for (int i = 0; i < pairs.size(); i++) {
      pairOfBase.put(pairs.get(i).base(), i);
      pairOfTarget.put(pairs.get(i).target(), i);
    }
    match.target().facts().forEach(fact -> stated.addAll(Terms.subterms(fact)));
    List<Inference> inferences = mapping.inferences();
    this.left = new DiagramLayout(strongest(match.base(), pairOfBase), entity -> 0);
    List<Term> shown = new ArrayList<>(strongest(match.target(), pairOfTarget));
    inferences.stream()
        .sorted(Comparator.comparingDouble(Inference::support).reversed())
        .limit(MAX_FACTS)
        .forEach(inference -> shown.add(withPlainSkolems(inference.form())));
    this.right = new DiagramLayout(shown, this::placeOfPartner);
    this.complete =
        Stream.of(match.base().facts(), match.target().facts(), inferences)
            .allMatch(list -> list.size() <= MAX_FACTS);
  }

  /** Returns the facts to draw, mapped ones first, and among those the deepest and strongest. */
  private List<Term> strongest(Case side, Map<Term, Integer> pairOf) {
    Map<Term, Double> strength =
        side.facts().stream()
            .collect(Collectors.toMap(Function.identity(), fact -> strength(fact, pairOf)));
    return side.facts().stream()
        .sorted(Comparator.comparing((Term fact) -> strength.getOrDefault(fact, 0.0)).reversed())
        .limit(MAX_FACTS)
        .toList();
  }

  private double strength(Term fact, Map<Term, Integer> pairOf) {
    return Terms.subterms(fact).stream()
        .filter(part -> part instanceof Struct && pairOf.containsKey(part))
        .mapToDouble(part -> pairs.get(pairOf.getOrDefault(part, 0)).score())
        .sum();
  }

  private double placeOfPartner(Term entity) {
    Integer pair = pairOfTarget.get(entity);
    return pair == null
        ? Double.MAX_VALUE
        : left.box(pairs.get(pair).base()).map(DiagramLayout.Box::y).orElse(Double.MAX_VALUE);
  }

  private Term withPlainSkolems(Term form) {
    if (form.is(Inference.SKOLEM, 1) && !stated.contains(form)) {
      return new Atom("like " + form.arg(0).name());
    }
    return form instanceof Struct
        ? new Struct(form.name(), form.args().stream().map(this::withPlainSkolems).toList())
        : form;
  }

  /** Tells whether every fact and inference is drawn. */
  boolean isComplete() {
    return complete;
  }

  DomContent svg() {
    double width = left.width() + GUTTER + right.width() + 2 * MARGIN;
    double leftEdge = MARGIN + left.width();
    double rightEdge = leftEdge + GUTTER;
    String label = match.base().name() + " mapped onto " + match.target().name();
    ContainerTag<?> svg = Svg.drawing(width, Math.max(left.height(), right.height()), label);
    svg.withClass("mapping")
        .withStyle("max-width:%spx;min-width:%spx".formatted(Svg.at(width), Svg.at(width * 0.7)));
    svg.with(Svg.text(leftEdge, 16, "end", match.base().name()).withClass("side"));
    svg.with(Svg.text(rightEdge, 16, "start", match.target().name()).withClass("side"));
    svg.with(links(leftEdge, rightEdge));
    svg.with(new Side(left, leftEdge, -1, pairOfBase).draw());
    return svg.with(new Side(right, rightEdge, 1, pairOfTarget).draw());
  }

  private List<DomContent> links(double leftEdge, double rightEdge) {
    List<DomContent> links = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      var from = left.box(pairs.get(i).base());
      var to = right.box(pairs.get(i).target());
      if (!(pairs.get(i).base() instanceof Struct) && from.isPresent() && to.isPresent()) {
        links.add(
            curve(leftEdge, from.get().y(), rightEdge, to.get().y(), "link").attr("data-pair", i));
      }
    }
    return links;
  }

  private static ContainerTag<?> curve(double x1, double y1, double x2, double y2, String style) {
    double middle = (x1 + x2) / 2;
    Object[] numbers = Stream.of(x1, y1, middle, y1, middle, y2, x2, y2).map(Svg::at).toArray();
    return Svg.element("path", "class", style, "d", "M%s %s C%s %s %s %s %s %s".formatted(numbers));
  }

  /** One case, growing from the gutter's edge leftwards (-1) or rightwards (1). */
  private final class Side {
    private final DiagramLayout layout;
    private final double edge;
    private final int direction;
    private final Map<Term, Integer> pairOf;

    Side(DiagramLayout layout, double edge, int direction, Map<Term, Integer> pairOf) {
      this.layout = layout;
      this.edge = edge;
      this.direction = direction;
      this.pairOf = pairOf;
    }

    DomContent draw() {
      ContainerTag<?> group = Svg.element("g", "class", direction < 0 ? "base" : "target");
      layout.boxes().forEach(box -> group.with(edges(box)));
      layout.boxes().forEach(box -> group.with(node(box)));
      return group;
    }

    private DomContent edges(DiagramLayout.Box box) {
      ContainerTag<?> edges = styled(box.term(), "edges");
      for (DiagramLayout.Box part : layout.arguments(box)) {
        edges.with(curve(x(box.near()), box.y(), x(part.far()), part.y(), "edge"));
      }
      return edges;
    }

    private DomContent node(DiagramLayout.Box box) {
      double x = Math.min(x(box.near()), x(box.far()));
      double width = box.far() - box.near();
      int corner = box.term() instanceof Struct ? 3 : 11;
      return styled(box.term(), "node")
          .with(
              Svg.tooltip(syntax.write(box.term())),
              Svg.element(
                  "rect", "x", x, "y", box.y() - 11, "width", width, "height", 22, "rx", corner),
              Svg.text(x + width / 2, box.y() + 4, "middle", box.label()));
    }

    private ContainerTag<?> styled(Term term, String style) {
      Integer pair = pairOf.get(term);
      boolean inferred = direction > 0 && !stated.contains(term);
      String state = pair != null ? "mapped" : inferred ? "inferred" : "unmapped";
      return Svg.element("g", "class", style + " " + state)
          .condAttr(pair != null, "data-pair", String.valueOf(pair));
    }

    private double x(double distance) {
      return edge + direction * distance;
    }
  }
}
