package kindred.prolog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import kindred.rules.EvaluationException;
import kindred.rules.Evaluator;
import kindred.term.Indicator;
import kindred.term.Term;

/** Keeps rule evaluators in step with a database, compiling again only when a rule changes. */
final class Tables implements Database.Watcher {
  /** Compiled rules with their evaluator. */
  final class Engine {
    private final PureRules rules;
    private final Evaluator evaluator;

    private Engine(PureRules rules) {
      this.rules = rules;
      this.evaluator = rules.evaluator();
    }

    List<Term> answers(Term goal) {
      return ask(e -> e.answers(goal));
    }

    boolean holds(Term goal) {
      return ask(e -> e.holds(goal));
    }

    private <T> T ask(Function<Evaluator, T> question) {
      while (true) {
        try {
          return question.apply(evaluator);
        } catch (EvaluationException e) {
          onUse.accept(rules.disarm(e, evaluator).orElseThrow(() -> e));
        }
      }
    }
  }

  private final Database database;
  private final Predicate<Clause> visible;
  private final Consumer<Clause> onUse;
  private final List<Engine> engines = new ArrayList<>();

  Tables(Database database, Predicate<Clause> visible, Consumer<Clause> onUse) {
    this.database = database;
    this.visible = visible;
    this.onUse = onUse;
  }

  /** Starts from rules that were compiled when the database was as it is now. */
  void adopt(PureRules rules) {
    engines.add(new Engine(rules));
  }

  /** Returns the engine that can run a tabled or dynamic predicate, if it is pure. */
  Optional<Engine> engineFor(Indicator predicate) {
    if (engines.stream().noneMatch(engine -> engine.rules.dependsOn(predicate))) {
      adopt(new PureRules(Set.of(predicate), database, visible));
    }
    return engines.stream().filter(engine -> engine.rules.defines(predicate)).findFirst();
  }

  /** Returns an engine that can run all the goals of a body. */
  Optional<Engine> engineFor(Term body) {
    List<Goals.Call> calls = Goals.calls(body);
    for (Engine engine : engines) {
      if (runsAll(engine, calls)) {
        return Optional.of(engine);
      }
    }
    return calls.stream()
        .map(call -> Indicator.of(call.goal()))
        .filter(predicate -> database.isTabled(predicate) || database.isDynamic(predicate))
        .findFirst()
        .flatMap(this::engineFor)
        .filter(engine -> runsAll(engine, calls));
  }

  private boolean runsAll(Engine engine, List<Goals.Call> calls) {
    for (Goals.Call call : calls) {
      Indicator predicate = Indicator.of(call.goal());
      boolean runs =
          engine.rules.defines(predicate)
              || (database.procedure(predicate) == null && Purity.isSupplied(call.goal()));
      if (!runs) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void added(Clause clause, boolean first) {
    if (visible.test(clause)) {
      update(clause, !first, Evaluator::add);
    }
  }

  @Override
  public void erased(Clause clause) {
    update(
        clause,
        true,
        (evaluator, fact) -> {
          if (database.added(fact).stream().noneMatch(twin -> visible.test(twin.clause))) {
            evaluator.remove(fact);
          }
        });
  }

  @Override
  public void redeclared(Indicator predicate) {
    engines.removeIf(engine -> engine.rules.dependsOn(predicate));
  }

  @Override
  public void replaced(Indicator predicate, List<Term> facts) {
    change(predicate, true, evaluator -> evaluator.replace(predicate, facts));
  }

  private void update(Clause clause, boolean inOrder, BiConsumer<Evaluator, Term> change) {
    boolean input = inOrder && PureRules.isInput(clause);
    change(clause.predicate(), input, evaluator -> change.accept(evaluator, clause.head()));
  }

  /** Passes a change of input facts on, and drops the engines that cannot take the change so. */
  private void change(Indicator predicate, boolean input, Consumer<Evaluator> change) {
    for (int i = engines.size() - 1; i >= 0; i--) {
      Engine engine = engines.get(i);
      if (input && engine.rules.takesFactsOf(predicate)) {
        change.accept(engine.evaluator);
      } else if (engine.rules.dependsOn(predicate)) {
        engines.remove(i);
      }
    }
  }
}
