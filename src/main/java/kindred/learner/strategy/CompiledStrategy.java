package kindred.learner.strategy;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Program;
import kindred.datalog.TermTable;
import kindred.term.Term;

/** A strategy, made ready to run in one problem. */
final class CompiledStrategy {
  /** Compiles the parts of strategies for one problem, each once. */
  static final class Compiler {
    private final Program program;
    private final Map<Term, Optional<CompiledMethod>> methods = new HashMap<>();
    private final Map<Term, CompiledQuery> orders = new HashMap<>();

    Compiler(Program program) {
      this.program = program;
    }

    CompiledStrategy compile(Strategy strategy) {
      CompiledStrategy compiled = new CompiledStrategy(program.table());
      for (Term part : strategy.methods()) {
        methods
            .computeIfAbsent(part, unused -> CompiledMethod.of(part, program))
            .ifPresent(compiled::add);
      }
      strategy.orders().forEach(rule -> compiled.orders.add(order(rule)));
      return compiled;
    }

    CompiledQuery order(Term rule) {
      return orders.computeIfAbsent(rule, unused -> GoalOrder.compile(rule, program));
    }
  }

  private final TermTable table;
  private final Int2ObjectMap<List<CompiledMethod>> achievers = new Int2ObjectOpenHashMap<>();
  private final Int2ObjectMap<List<CompiledMethod>> preparations = new Int2ObjectOpenHashMap<>();
  private final List<CompiledQuery> orders = new ArrayList<>();

  private CompiledStrategy(TermTable table) {
    this.table = table;
  }

  private void add(CompiledMethod method) {
    (method.isPreparation() ? preparations : achievers)
        .computeIfAbsent(method.key(), unused -> new ArrayList<>())
        .add(method);
  }

  /** Returns the methods that may achieve a literal. */
  List<CompiledMethod> achieving(int literal) {
    return achievers.getOrDefault(
        literal < 0 ? ~table.functorOf(~literal) : table.functorOf(literal), List.of());
  }

  /** Returns the methods that may have something to do before a move. */
  List<CompiledMethod> preparing(int move) {
    return preparations.getOrDefault(table.functorOf(move), List.of());
  }

  /** Returns a goal's literals in the order in which they are to be achieved. */
  IntList ordered(IntList goal) {
    return GoalOrder.sorted(goal, orders, table);
  }
}
