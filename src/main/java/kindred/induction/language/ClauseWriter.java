package kindred.induction.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.Equality;
import kindred.prolog.Notation;
import kindred.term.Struct;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Turns bodies of numbered variables and symbols into Prolog clauses. */
public final class ClauseWriter {
  private static final int LETTERS = 26;

  private final HypothesisLanguage language;
  private final ModeDeclaration head;

  public ClauseWriter(HypothesisLanguage language, ModeDeclaration head) {
    this.head = head;
    this.language = language;
  }

  /** Returns the clause with its equalities folded in, and its variables named A, B and so on. */
  public Term clause(List<BodyLiteral> body) {
    Names names = new Names();
    Term head = names.head();
    Substitution folded = Substitution.EMPTY;
    List<Term> goals = new ArrayList<>();
    for (BodyLiteral literal : body) {
      Term goal = names.goal(literal);
      Optional<Substitution> unified =
          literal.isFolded() ? folded.unify(goal.arg(1), goal.arg(0)) : Optional.empty();
      folded = unified.orElse(folded);
      if (unified.isEmpty()) {
        goals.addAll(guards(literal, goal));
        goals.add(goal);
      }
    }
    List<Term> distinct = goals.stream().map(folded::apply).distinct().toList();
    return rename(join(folded.apply(head), distinct));
  }

  /** Returns the tests that keep a missing value from a comparison, where it would be an error. */
  private List<Term> guards(BodyLiteral literal, Term goal) {
    boolean mayMiss =
        language.thresholds.stream()
            .anyMatch(
                t ->
                    t.comparison().equals(literal.relation)
                        && t.comparison().user().isEmpty()
                        && !language.type(t.type()).members().isEmpty());
    return mayMiss
        ? Terms.variables(goal).stream().<Term>map(value -> Struct.of("number", value)).toList()
        : List.of();
  }

  private static Term join(Term head, List<Term> goals) {
    if (goals.isEmpty()) {
      return head;
    }
    Term body = goals.get(goals.size() - 1);
    for (int i = goals.size() - 2; i >= 0; i--) {
      body = Struct.of(",", goals.get(i), body);
    }
    return Struct.of(":-", head, body);
  }

  private static Term rename(Term clause) {
    List<Var> variables = Terms.variables(clause);
    return Terms.mapLeaves(
        clause, leaf -> leaf instanceof Var ? letter(variables.indexOf(leaf)) : leaf);
  }

  private static Var letter(int number) {
    String suffix = number < LETTERS ? "" : Integer.toString(number / LETTERS);
    return new Var((char) ('A' + number % LETTERS) + suffix);
  }

  /** Writes a partial clause as it stands. */
  public String describe(List<BodyLiteral> body) {
    Names names = new Names();
    return Notation.STANDARD.print(names.head())
        + (body.isEmpty() ? "" : " :- " + describe(body, 0));
  }

  /** Writes the literals of a body from a given one on. */
  public String describe(List<BodyLiteral> body, int from) {
    Names names = new Names();
    names.head();
    return body.stream().map(names::goal).toList().subList(from, body.size()).stream()
        .map(Notation.STANDARD::print)
        .collect(Collectors.joining(", "));
  }

  /** Names the variables of one clause in the order in which they appear. */
  private final class Names {
    private final Map<Integer, Var> known = new HashMap<>();
    private int count;

    Term head() {
      return head.fill(IntStream.range(0, head.arity()).mapToObj(this::term).toList());
    }

    Term goal(BodyLiteral literal) {
      Term goal = literal.relation.goal(IntStream.of(literal.args).mapToObj(this::term).toList());
      if (!literal.negated) {
        return goal;
      }
      return literal.relation == Equality.EQUALS
          ? new Struct("\\=", goal.args())
          : Struct.of("\\+", goal);
    }

    private Term term(int arg) {
      if (arg == BodyLiteral.FREE) {
        return letter(count++);
      }
      return BodyLiteral.isVariable(arg)
          ? known.computeIfAbsent(arg, unused -> letter(count++))
          : language.symbols.term(BodyLiteral.constant(arg));
    }
  }
}
