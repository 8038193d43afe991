package kindred.analogy.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.CaseSyntax;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.term.Atom;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** Reads SME v4's description ({@code .dgr}) and vocabulary ({@code .vcb}) files. */
public final class DescriptionReader {
  private static final Set<String> MARKERS =
      Set.of("entities", "expressions", "documentation", "notes", "probabilities");

  private final Text text;
  private final List<Case> cases = new ArrayList<>();
  private final List<Term> declarations = new ArrayList<>();

  public DescriptionReader(Text text) {
    this.text = text;
  }

  /** Acts on the forms that define something, and like v4 passes over the rest. */
  public CaseFile read() {
    for (Sentence sentence : SExpressions.read(text, Dialect.LISP)) {
      List<Term> parts = sentence.term().args();
      Position at = sentence.position();
      switch (sentence.term() instanceof Struct form ? bareName(form) : "") {
        case "defdescription" -> cases.add(description(parts, at));
        case "defpredicate" -> predicate(parts, at);
        case "defubiquitous-predicate" -> declare(Trait.UBIQUITOUS, symbol(parts, at));
        default -> {}
      }
    }
    return new CaseFile(text.name(), CaseSyntax.LISP, cases, declarations, Map.of());
  }

  /** Returns a symbol's name without its package or a keyword's colon. */
  private static String bareName(Term symbol) {
    return symbol.name().substring(symbol.name().lastIndexOf(':') + 1);
  }

  private static Atom symbol(List<Term> parts, Position at) {
    if (parts.isEmpty() || !(parts.get(0) instanceof Atom name)) {
      throw new InputException(at, "expected the name of a predicate");
    }
    return name;
  }

  private void predicate(List<Term> parts, Position at) {
    Atom name = symbol(parts, at);
    declare(kind(parts.size() < 3 ? "" : bareName(parts.get(2)), at), name);
    if (isSet(parts, "symmetric?")) {
      declare(Trait.SYMMETRIC, name);
    }
    if (isSet(parts, "commutative?") || isSet(parts, "set?")) {
      declare(Trait.COMMUTATIVE, name);
    }
  }

  private static Trait kind(String type, Position at) {
    return switch (type) {
      case "relation", "logical", "taxonomy" -> Trait.RELATION;
      case "attribute" -> Trait.ATTRIBUTE;
      case "function" -> Trait.FUNCTION;
      default ->
          throw new InputException(
              at, "expected a name, arguments, and relation, attribute, function or logical");
    };
  }

  private static boolean isSet(List<Term> parts, String key) {
    return valueOf(parts.subList(3, parts.size()), key).filter(value -> !isNil(value)).isPresent();
  }

  private static Optional<Term> valueOf(List<Term> parts, String key) {
    for (int i = 0; i + 1 < parts.size(); i++) {
      if (parts.get(i) instanceof Atom marker && bareName(marker).equals(key)) {
        return Optional.of(parts.get(i + 1));
      }
    }
    return Optional.empty();
  }

  private static boolean isNil(Term term) {
    return term.equals(Terms.NIL) || term.is("nil", 0);
  }

  private void declare(Trait trait, Atom predicate) {
    declarations.add(Struct.of(trait.word(), predicate));
  }

  private static Case description(List<Term> parts, Position at) {
    if (parts.isEmpty() || parts.get(0) instanceof Struct) {
      throw new InputException(at, "a description needs a name");
    }
    String name = parts.get(0) instanceof Str string ? string.value() : parts.get(0).name();
    List<Term> body = parts.subList(1, parts.size());
    List<Term> items =
        valueOf(body, "expressions").map(list -> members(list, at)).orElseGet(() -> bare(body));
    return Case.of(name, new Labels(at).expand(items));
  }

  private static List<Term> members(Term list, Position at) {
    if (!isNil(list) && !list.name().equals(Struct.APPLY)) {
      throw new InputException(at, "expected a list of expressions, found " + list.name());
    }
    return list.args();
  }

  /** Returns the items of a description that has no {@code expressions} marker. */
  private static List<Term> bare(List<Term> body) {
    List<Term> items = new ArrayList<>();
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i) instanceof Atom marker && MARKERS.contains(bareName(marker))) {
        i++;
      } else if (!(body.get(i) instanceof Str)) {
        items.add(body.get(i));
      }
    }
    return items;
  }

  /** Replaces the labels of one description by the expressions that they name. */
  private static final class Labels {
    /** The most symbols that labels may expand a description to. */
    private static final int MAX_SYMBOLS = 5_000_000;

    private final Position at;
    private final Map<Term, Term> named = new HashMap<>();
    private final Set<Term> expanding = new HashSet<>();
    private int symbols;

    Labels(Position at) {
      this.at = at;
    }

    List<Term> expand(List<Term> items) {
      List<Term> facts = items.stream().map(this::unwrap).toList();
      return facts.stream().map(fact -> expand(fact, Case.MAX_DEPTH)).toList();
    }

    /** Returns the expression of an item, noting its label if it has one. */
    private Term unwrap(Term item) {
      boolean wrapped = item.name().equals(Struct.APPLY) && isKeywordList(item.args());
      Term fact = wrapped ? item.arg(0) : item;
      if (!(fact instanceof Struct)) {
        throw new InputException(at, "expected an expression, found " + fact);
      }
      if (wrapped) {
        valueOf(item.args(), "name").ifPresent(label -> named.put(label, fact));
      }
      return fact;
    }

    private static boolean isKeywordList(List<Term> parts) {
      return parts.size() == 1 || parts.get(1).name().startsWith(":");
    }

    private Term expand(Term term, int depth) {
      if (++symbols > MAX_SYMBOLS) {
        throw new InputException(at, "expands to more than %,d symbols".formatted(MAX_SYMBOLS));
      }
      if (!(term instanceof Struct)) {
        Term expression = named.get(term);
        return expression == null ? term : expandLabel(term, expression, depth);
      }
      if (depth == 0) {
        throw new InputException(at, "a fact is nested more than " + Case.MAX_DEPTH + " deep");
      }
      return new Struct(term.name(), term.args().stream().map(a -> expand(a, depth - 1)).toList());
    }

    private Term expandLabel(Term label, Term expression, int depth) {
      if (!expanding.add(label)) {
        throw new InputException(at, "the label " + label + " is defined in terms of itself");
      }
      Term expanded = expand(expression, depth);
      expanding.remove(label);
      return expanded;
    }
  }
}
