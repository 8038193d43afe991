package kindred.datalog;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.io.InputException;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * The relations that a query may call: the transition's own, a world's static facts, and whatever
 * the theories of a solver define. For one thread.
 *
 * <p>A predicate that reads no transition is asked of Prolog once for each pattern. One that does
 * is compiled if its clauses are plain conjunctions, and otherwise runs in Prolog with the
 * transition loaded.
 */
public final class Program {
  /** {@code holds(Fact)}: the fact holds in the state. */
  public static final String HOLDS = "holds";

  /** {@code after(Fact)}: the fact holds in the next state. */
  public static final String AFTER = "after";

  /** {@code does(Move)}: the move is made. */
  public static final String DOES = "does";

  /** {@code fact(Fact)}: the fact holds in every state. */
  public static final String FACT = "fact";

  /** {@code A = B}. */
  public static final Relation EQUALITY = new Primitives.Equality();

  private final TermTable table;
  private final Prolog prolog;
  private final Definitions definitions;
  private final Map<Indicator, List<int[]>> facts = new LinkedHashMap<>();
  private final Map<Indicator, Relation> factRelations = new HashMap<>();
  private final Map<Indicator, Relation> relations = new HashMap<>();
  private @Nullable Transition loaded;
  private int cacheSlots;

  /** Takes the predicates that the solver's theories define, and gives the solver the facts. */
  public Program(TermTable table, Prolog prolog, Set<Indicator> defined, List<Term> staticFacts) {
    this.table = table;
    this.prolog = prolog;
    definitions = new Definitions(prolog, defined);
    for (Term fact : staticFacts) {
      facts
          .computeIfAbsent(Indicator.of(fact), unused -> new ArrayList<>())
          .add(table.ids(fact.args()));
    }
    prolog.replace(
        new Indicator(FACT, 1), staticFacts.stream().map(fact -> term(FACT, fact)).toList());
    relations.put(new Indicator(HOLDS, 1), new Primitives.AnyFact(table, false));
    relations.put(new Indicator(AFTER, 1), new Primitives.AnyFact(table, true));
    relations.put(new Indicator(DOES, 1), new Primitives.Move(table, TermTable.NONE));
  }

  /** Tells whether a goal is one of the four that hold a fact or a move. */
  public static boolean isWrapper(Term goal) {
    return goal.arity() == 1 && Set.of(HOLDS, AFTER, DOES, FACT).contains(goal.name());
  }

  /** Returns the numbers of the terms. */
  public TermTable table() {
    return table;
  }

  /** Returns the solver. */
  public Prolog prolog() {
    return prolog;
  }

  /** Returns the theories' clauses. */
  public Definitions definitions() {
    return definitions;
  }

  /** Returns the rows of each static predicate. */
  public Map<Indicator, List<int[]>> staticFacts() {
    return Collections.unmodifiableMap(facts);
  }

  /** Tells whether a fact is among the static ones. */
  public boolean isStatic(Term fact) {
    int[] args = table.ids(fact.args());
    return facts.getOrDefault(Indicator.of(fact), List.of()).stream()
        .anyMatch(row -> Arrays.equals(row, args));
  }

  /** Returns the relation {@code wrapper(predicate(Columns...))}, for one of the four wrappers. */
  public Relation wrapped(String wrapper, Indicator predicate) {
    return switch (wrapper) {
      case DOES -> new Primitives.Move(table, table.functor(predicate));
      case FACT ->
          factRelations.computeIfAbsent(
              predicate, p -> StaticRelation.ofFacts(p.name(), facts.getOrDefault(p, List.of())));
      default -> new Primitives.Fluent(table, table.functor(predicate), wrapper.equals(AFTER));
    };
  }

  /** Returns the relation between a compound and its arguments. */
  public Relation constructor(Indicator functor) {
    return new Primitives.Constructor(table, table.functor(functor));
  }

  /** Returns the relation of a predicate. */
  public Relation relation(Indicator predicate) {
    Relation known = relations.get(predicate);
    if (known == null) {
      known = define(predicate);
      relations.put(predicate, known);
    }
    return known;
  }

  /** Gives a predicate of the theories other facts. Queries that call it see the change. */
  public void restate(Indicator predicate, List<Term> stated) {
    prolog.replace(predicate, stated);
    if (relations.get(predicate) instanceof StaticRelation remembered) {
      remembered.forget();
    }
  }

  /** Compiles a conjunction whose first variables are to be some terms. */
  public CompiledQuery query(List<Term> head, Term body) {
    return CompiledQuery.inOrder(
        new Translator(this, head.size()).clause(head, body), new BitSet(), head.size());
  }

  /**
   * Makes the solver's {@code holds/1}, {@code does/1} and {@code after/1} tell of a transition.
   */
  public void load(Transition transition) {
    loaded = transition;
    state(HOLDS, transition.before().state().facts());
    state(AFTER, transition.after().state().facts());
    state(DOES, IntStream.of(transition.move()).filter(move -> move != TermTable.NONE).toArray());
  }

  private void state(String wrapper, int[] terms) {
    prolog.replace(
        new Indicator(wrapper, 1),
        table.terms(terms).stream().map(inner -> term(wrapper, inner)).toList());
  }

  private Relation define(Indicator predicate) {
    Set<Relation.Input> inputs = definitions.inputs(predicate);
    if (inputs.isEmpty()) {
      return new StaticRelation(
          args -> term(predicate.name(), args), pattern -> ask(predicate.name(), pattern), false);
    }
    if (!definitions.isConjunctive(predicate)) {
      return new Interpreted(predicate.name(), inputs);
    }
    List<DerivedRelation.Rule> rules =
        definitions.clauses(predicate).stream()
            .map(
                clause ->
                    new Translator(this, predicate.arity())
                        .clause(clause.arg(0).args(), clause.arg(1)))
            .map(DerivedRelation.Rule::new)
            .toList();
    boolean isKept = prolog.holds(term("materialised", Definitions.indicator(predicate)));
    return new DerivedRelation(
        predicate.name(), rules, inputs, isKept ? cacheSlots++ : TermTable.NONE);
  }

  /** Asks Prolog for the rows that fit a pattern. A value of the wrong type is in no row. */
  private int[][] ask(String name, int[] pattern) {
    List<Term> args = new ArrayList<>();
    for (int value : pattern) {
      args.add(value == TermTable.NONE ? new Var("A" + args.size()) : table.term(value));
    }
    Term mistyped =
        term("error", term("type_error", new Var("Type"), new Var("Value")), new Var("Place"));
    List<Term> answers;
    try {
      answers = prolog.answers(term(name, args));
    } catch (InputException error) {
      answers =
          prolog.answers(term("catch", term(name, args), mistyped, term("fail"))).stream()
              .map(answer -> answer.arg(0))
              .toList();
    }
    return answers.stream().map(answer -> table.ids(answer.args())).toArray(int[][]::new);
  }

  /** A relation that runs in Prolog. What it answers of a state is remembered. */
  private final class Interpreted implements Relation {
    private static final int MOST_REMEMBERED = 1 << 20;

    private final String name;
    private final Set<Input> inputs;
    private final Long2ObjectMap<int[][]> answers = new Long2ObjectOpenHashMap<>();

    Interpreted(String name, Set<Input> inputs) {
      this.name = name;
      this.inputs = inputs;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An equal transition is only loaded again.
    public int[][] rows(Transition transition, int[] pattern) {
      long seed = transition.before().state().key();
      seed = 31 * seed + (inputs.contains(Input.MOVE) ? transition.move() : 0);
      seed = 31 * seed + (inputs.contains(Input.NEXT_STATE) ? transition.after().state().key() : 0);
      long key = TermTable.hash(seed, pattern, 0);
      int[][] rows = answers.get(key);
      if (rows == null) {
        if (transition != loaded || inputs.contains(Input.NEXT_STATE)) {
          load(transition);
        }
        if (answers.size() == MOST_REMEMBERED) {
          answers.clear();
        }
        rows = ask(name, pattern);
        answers.put(key, rows);
      }
      return rows;
    }

    @Override
    public Term goal(List<Term> args) {
      return term(name, args);
    }

    @Override
    public Set<Input> inputs() {
      return inputs;
    }
  }
}
