package kindred.kb;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.Clause;
import kindred.prolog.PrologException;
import kindred.term.Atom;
import kindred.term.Dialect;
import kindred.term.Indicator;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Reads the logic of KIF, GDL and CycL as Prolog. */
public final class Logic {
  private static final Map<String, String> COMPARISONS =
      Map.of(
          "distinct",
          "\\==",
          "different",
          "\\==",
          "equals",
          "=",
          "=",
          "=",
          "lessThan",
          "<",
          "<",
          "<",
          "greaterThan",
          ">",
          ">",
          ">",
          "<=",
          "=<",
          ">=",
          ">=");
  private static final Set<String> OPERATIONS = Set.of("+", "-", "*", "/");
  private static final Pattern GAME =
      Pattern.compile("(?im)^[^;\\n]{0,200}?\\(\\s*role\\s+[^\\s()]+\\s*\\)");

  private final Set<Indicator> defined = new HashSet<>();
  private final Consumer<Term> onRelation;

  private Logic(Consumer<Term> onRelation) {
    this.onRelation = onRelation;
  }

  /** Returns the Prolog goal for a formula such as {@code (and (p ?x) (not (q ?x)))}. */
  public static Term goal(Term formula) {
    return new Logic(relation -> {}).translate(formula);
  }

  /** Reads a file of sentences. Its rules are tabled, and what they call is empty until stated. */
  static Contents read(Text text, Term fileMicrotheory) {
    Contents contents = new Contents();
    Logic logic = new Logic(relation -> contents.called.add(Indicator.of(relation)));
    List<Sentence> sentences = sentences(text);
    sentences.forEach(sentence -> logic.defined.add(Indicator.of(head(sentence.term()))));
    Term microtheory = fileMicrotheory;
    for (Sentence sentence : sentences) {
      Term form = sentence.term();
      if (form instanceof Struct && form.name().equals("in-microtheory") && form.arity() > 0) {
        microtheory = form.arg(0);
      } else {
        Clause clause = logic.clause(form, sentence.position(), microtheory);
        contents.clauses.add(clause);
        if (!clause.isFact()) {
          contents.tabled.add(clause.predicate());
        }
      }
    }
    return contents;
  }

  /** Reads a game, which is known by its role, without regard to case, and other files with. */
  private static List<Sentence> sentences(Text text) {
    boolean game = !text.name().endsWith(".krf") && GAME.matcher(text.content()).find();
    return SExpressions.read(text, game ? Dialect.GDL : Dialect.STANDARD);
  }

  private static boolean isBackwardRule(Term form) {
    return form.arity() > 0 && (form.name().equals("<=") || form.name().equals("<=="));
  }

  private static boolean isForwardRule(Term form) {
    return (form.is("implies", 2) || form.is("=>", 2)) && !form.isGround();
  }

  private static Term head(Term form) {
    return isBackwardRule(form) ? form.arg(0) : isForwardRule(form) ? form.arg(1) : form;
  }

  private Clause clause(Term form, Position position, Term microtheory) {
    List<Term> conditions =
        isBackwardRule(form)
            ? form.args().subList(1, form.arity())
            : isForwardRule(form) ? List.of(form.arg(0)) : List.of();
    try {
      Term body = conjunction(conditions);
      return Clause.of(Struct.of(":-", plain(head(form)), body), position, microtheory);
    } catch (PrologException e) {
      throw new InputException(position, "this is neither a fact nor a rule: " + e.getMessage(), e);
    }
  }

  private Term translate(Term written) {
    Term formula = plain(written);
    String name = formula instanceof Struct ? formula.name() : "";
    if (name.equals("and")) {
      return conjunction(formula.args());
    }
    if (name.equals("or")) {
      return fold(";", formula.args().stream().map(this::translate).toList(), "fail");
    }
    if (isNegation(formula)) {
      return Struct.of("\\+", translate(formula.arg(0)));
    }
    if (formula.is("ist", 2) || formula.is("ist-Information", 2)) {
      return Struct.of("ist", formula.arg(0), translate(formula.arg(1)));
    }
    return defined.contains(Indicator.of(formula)) ? formula : relation(formula, name);
  }

  private Term relation(Term formula, String name) {
    if (formula.arity() == 2 && COMPARISONS.containsKey(name)) {
      return new Struct(COMPARISONS.get(name), formula.args());
    }
    if (formula.arity() == 3 && OPERATIONS.contains(name)) {
      String function = name.equals("/") ? "//" : name;
      return Struct.of("is", formula.arg(2), Struct.of(function, formula.arg(0), formula.arg(1)));
    }
    if (!(formula instanceof Var)) {
      onRelation.accept(formula);
    }
    return formula;
  }

  /** Joins conditions, putting the tests last, where their variables are bound. */
  private Term conjunction(List<Term> conditions) {
    List<Term> ordered = new ArrayList<>(conditions);
    ordered.sort(Comparator.comparing(Logic::isTest));
    return fold(",", ordered.stream().map(this::translate).toList(), "true");
  }

  private static boolean isTest(Term formula) {
    return isNegation(formula)
        || formula.is("distinct", 2)
        || formula.is("different", 2)
        || (formula.name().equals("or") && formula.args().stream().anyMatch(Logic::isTest));
  }

  private static boolean isNegation(Term formula) {
    return formula.is("not", 1) || formula.is("uninferredSentence", 1);
  }

  /** Takes {@code (p)} for the proposition {@code p}. */
  private static Term plain(Term formula) {
    return formula instanceof Struct && formula.arity() == 0 ? new Atom(formula.name()) : formula;
  }

  private static Term fold(String operator, List<Term> goals, String ifNone) {
    Term folded = goals.isEmpty() ? Terms.term(ifNone) : goals.get(goals.size() - 1);
    for (int i = goals.size() - 2; i >= 0; i--) {
      folded = Struct.of(operator, goals.get(i), folded);
    }
    return folded;
  }
}
