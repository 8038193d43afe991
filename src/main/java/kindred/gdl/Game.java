package kindred.gdl;

import static java.util.stream.Collectors.toCollection;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kindred.gdl.check.Validation;
import kindred.gdl.reasoner.PrologProver;
import kindred.gdl.reasoner.PrologTranslation;
import kindred.gdl.reasoner.Prover;
import kindred.gdl.syntax.Dependencies;
import kindred.gdl.syntax.GdlClause;
import kindred.gdl.syntax.InvalidGameException;
import kindred.gdl.syntax.Keywords;
import kindred.gdl.syntax.RuleParser;
import kindred.gdl.syntax.Rulesheet;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.rules.LogicRule;
import kindred.rules.StratifiedProgram;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/** The rules of a game. A game is immutable, and threads may share it. */
public final class Game {
  /** The words to which GDL gives a meaning. */
  public static final Set<String> KEYWORDS = Keywords.ALL;

  private final String name;
  private final List<Sentence> sentences;
  private final Validation parsed;
  private final PrologTranslation translation;
  private final StratifiedProgram program;
  private final List<Term> roles;

  private Game(String name, List<Sentence> sentences) {
    this.name = name;
    this.sentences = List.copyOf(sentences);
    parsed = new Validation(name, sentences);
    program = parsed.program();
    translation = parsed.translation;
    roles = reasoner().roles();
    if (roles.isEmpty()) {
      throw new InvalidGameException(
          positionOf(Keywords.ROLE), "the rules for 'role' give no role");
    }
  }

  /**
   * Reads a game in GDL's prefix syntax. It has the name of its text.
   *
   * @throws InputException at the first fault that leaves the rules without a meaning
   */
  public static Game read(Text text) {
    return of(text.name(), Rulesheet.read(text));
  }

  /**
   * Makes a game from its sentences.
   *
   * @throws InputException at the first fault that leaves the rules without a meaning
   */
  public static Game of(String name, List<Sentence> sentences) {
    return new Game(name, sentences);
  }

  /** Returns the name that messages use. */
  public String name() {
    return name;
  }

  /** Returns the facts and rules, as written. */
  public List<Sentence> sentences() {
    return sentences;
  }

  /** Returns the roles, in the order of their moves in a joint move. */
  public List<Term> roles() {
    return roles;
  }

  /** Returns GDL's keywords, and the arithmetic that this game uses without defining it. */
  public Set<String> reservedSymbols() {
    Set<String> reserved = new HashSet<>(KEYWORDS);
    reserved.addAll(RuleParser.arithmetic(parsed.clauses));
    return Collections.unmodifiableSet(reserved);
  }

  /** Returns a new reasoner, for one thread. */
  public Reasoner reasoner() {
    return reasoner(Engine.FAST);
  }

  /** Returns a new reasoner on some engine, for one thread. */
  public Reasoner reasoner(Engine engine) {
    return new Reasoner(
        this,
        engine == Engine.PROLOG ? new PrologProver(this) : new Prover.Tabled(program.evaluator()));
  }

  /** Returns the game as Prolog clauses, in which the relation {@code p} is {@code gdl_p}. */
  public List<LogicRule> theory() {
    return translation.rules();
  }

  /** Returns the theory's dynamic predicates: {@code gdl_does/2}, and those that hold a state. */
  public Set<Indicator> inputs() {
    return Collections.unmodifiableSet(translation.inputs());
  }

  /** Returns the predicates that the theory or a reasoner calls, and that have no clauses. */
  public Set<Indicator> undefined() {
    Set<Indicator> used = new LinkedHashSet<>(Keywords.QUERIED);
    clauses().forEach(clause -> clause.relations().forEach(each -> used.add(each.predicate())));
    used.removeIf(
        each -> defines(each) || each.equals(Keywords.TRUE) || each.equals(Keywords.DOES));
    return used.stream()
        .map(PrologTranslation::predicateOf)
        .collect(toCollection(LinkedHashSet::new));
  }

  /** Returns the theory's goal for a GDL literal, such as {@code (not (true (cell 1 ?y)))}. */
  public Term goal(Term literal) {
    return PrologTranslation.goal(
        parsed.syntax.literal(literal, Position.of(name)), translation::goal);
  }

  public boolean defines(Indicator relation) {
    return parsed.syntax.defines(relation);
  }

  public List<GdlClause> clauses() {
    return parsed.clauses;
  }

  public Dependencies dependencies() {
    return parsed.dependencies;
  }

  public PrologTranslation translation() {
    return translation;
  }

  /** Returns where a relation's first clause is written. */
  public Position positionOf(Indicator relation) {
    return clauses().stream()
        .filter(clause -> clause.predicate().equals(relation))
        .map(GdlClause::position)
        .findFirst()
        .orElse(Position.of(name));
  }
}
