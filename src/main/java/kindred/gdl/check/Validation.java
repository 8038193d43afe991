package kindred.gdl.check;

import static kindred.term.SExpressions.gdl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.gdl.reasoner.PrologTranslation;
import kindred.gdl.syntax.Dependencies;
import kindred.gdl.syntax.Finding;
import kindred.gdl.syntax.GdlClause;
import kindred.gdl.syntax.GdlLiteral;
import kindred.gdl.syntax.GdlLiteral.Relation;
import kindred.gdl.syntax.InvalidGameException;
import kindred.gdl.syntax.Keywords;
import kindred.gdl.syntax.RuleParser;
import kindred.io.Position;
import kindred.rules.StratifiedProgram;
import kindred.rules.UnstratifiedException;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The clauses of a game, and the faults that leave it without a meaning. */
public final class Validation {
  public final RuleParser syntax;
  public final List<GdlClause> clauses = new ArrayList<>();
  public final Dependencies dependencies;
  public final PrologTranslation translation;

  private final @Nullable StratifiedProgram program;
  private final Set<Finding> errors = new LinkedHashSet<>();

  public Validation(String name, List<Sentence> sentences) {
    syntax = new RuleParser(sentences);
    for (Sentence sentence : sentences) {
      try {
        clauses.add(syntax.clause(sentence));
      } catch (InvalidGameException e) {
        errors.add(e.finding);
      }
    }
    dependencies = new Dependencies(clauses);
    translation = new PrologTranslation(clauses, dependencies);
    program = compile();
    clauses.forEach(this::check);
    if (errors.isEmpty() && !syntax.defines(Keywords.ROLE)) {
      errors.add(new Finding(Position.of(name), "this is not a game: it has no (role ...) fact"));
    }
  }

  /** Returns the faults, in the order of the file. */
  List<Finding> errors() {
    return Finding.inOrder(errors);
  }

  /** Returns the compiled theory, or throws the first fault. */
  public StratifiedProgram program() {
    if (program == null || !errors.isEmpty()) {
      Finding first = errors().get(0);
      throw new InvalidGameException(first.position(), first.message());
    }
    return program;
  }

  private @Nullable StratifiedProgram compile() {
    try {
      return StratifiedProgram.compile(translation.rules(), translation.inputs());
    } catch (UnstratifiedException e) {
      for (int place : e.rules()) {
        GdlClause clause = clauses.get(place);
        report(
            clause,
            "unstratified rule: %s depends on itself through 'not'".formatted(gdl(clause.head())));
      }
      return null;
    }
  }

  /** Returns the variables of a clause to which none of its conditions gives a value. */
  private static Set<Term> unsafeVariables(GdlClause clause) {
    Set<Term> unsafe = GdlLiteral.variables(clause.head().args());
    Set<Term> bound = new HashSet<>();
    int before;
    do {
      before = bound.size();
      for (GdlLiteral literal : clause.body()) {
        Set<Term> needs = literal.needs();
        unsafe.addAll(needs);
        bound.addAll(bound.containsAll(needs) ? literal.binds() : Set.of());
      }
    } while (bound.size() > before);
    unsafe.removeAll(bound);
    return unsafe;
  }

  private static String describeUnsafe(Set<Term> variables) {
    return "unsafe rule: no positive condition gives a value to "
        + variables.stream().sorted().map(v -> gdl(v)).collect(Collectors.joining(", "));
  }

  private void check(GdlClause clause) {
    checkHead(clause);
    checkArity(clause.head(), clause);
    clause.relations().forEach(relation -> checkCondition(relation, clause));
    Set<Term> unsafe = unsafeVariables(clause);
    if (!unsafe.isEmpty()) {
      report(clause, describeUnsafe(unsafe));
    }
  }

  private void checkHead(GdlClause clause) {
    Indicator head = clause.predicate();
    if (head.equals(Keywords.TRUE) || head.equals(Keywords.DOES)) {
      report(
          clause,
          "'%s' can only be a condition, not a fact or a rule's head".formatted(head.name()));
    } else if (head.equals(Keywords.SEES)) {
      report(clause, "'sees' belongs to GDL-II, and games of hidden information are not supported");
    }
  }

  private void checkCondition(Relation relation, GdlClause clause) {
    Indicator head = clause.predicate();
    Indicator used = relation.predicate();
    checkArity(relation.term(), clause);
    if (List.of(Keywords.ROLE, Keywords.INIT).contains(head) && !dependencies.isStatic(used)) {
      report(clause, dependsOn(head, "the state or the moves", relation));
    }
    if (List.of(Keywords.LEGAL, Keywords.GOAL, Keywords.TERMINAL).contains(head)
        && dependencies.dependsOnMoves(used)) {
      report(clause, dependsOn(head, "'does'", relation));
    }
  }

  private static String dependsOn(Indicator head, String what, Relation relation) {
    return "'%s' must not depend on %s, but does so through %s"
        .formatted(head.name(), what, gdl(relation.term()));
  }

  private void checkArity(Term relation, GdlClause clause) {
    int arity = Keywords.ARITIES.getOrDefault(relation.name(), relation.arity());
    if (arity != relation.arity()) {
      report(clause, RuleParser.wrongArity(relation, arity));
    }
  }

  private void report(GdlClause clause, String message) {
    errors.add(new Finding(clause.position(), message));
  }
}
