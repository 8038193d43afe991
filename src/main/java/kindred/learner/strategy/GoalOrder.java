package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.List;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Conjunctions;
import kindred.datalog.FactIndex;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.datalog.Translator;
import kindred.term.Term;

/** Puts a goal's conjuncts in the order that some {@code goalOrder/3} rules ask for. */
final class GoalOrder {
  private final Int2ObjectMap<IntList> predecessors = new Int2ObjectOpenHashMap<>();
  private final IntSet reached = new IntOpenHashSet();
  private final IntList order = new IntArrayList();

  private GoalOrder() {}

  /** Compiles a rule to the query for its pairs, in a state that holds just the goal's facts. */
  static CompiledQuery compile(Term rule, Program program) {
    List<Term> pair = List.of(rule.arg(0).arg(0), rule.arg(1).arg(0));
    Term body =
        Conjunctions.of(
            List.of(
                term(Program.HOLDS, pair.get(0)), term(Program.HOLDS, pair.get(1)), rule.arg(2)));
    return CompiledQuery.joined(new Translator(program, 2).clause(pair, body), new BitSet(), 2);
  }

  /** Sorts some literals. They stay as they are where no rule speaks, or rules form a cycle. */
  static IntList sorted(IntList literals, List<CompiledQuery> rules, TermTable table) {
    GoalOrder sorter = new GoalOrder();
    for (CompiledQuery rule : rules) {
      forEachPair(
          rule,
          literals,
          table,
          pair ->
              sorter
                  .predecessors
                  .computeIfAbsent(pair[1], unused -> new IntArrayList())
                  .add(pair[0]));
    }
    literals.forEach(sorter::visit);
    return sorter.order;
  }

  /** Reports each two facts of a goal of which a rule puts the first before the second. */
  static void forEachPair(
      CompiledQuery rule, IntList literals, TermTable table, CompiledQuery.Solutions pairs) {
    State goal = State.of(literals.intStream().filter(literal -> literal >= 0).toArray());
    rule.forEach(Transition.at(new FactIndex(table, goal)), new int[0], pairs);
  }

  private void visit(int literal) {
    if (reached.add(literal)) {
      predecessors.getOrDefault(literal, IntList.of()).forEach(this::visit);
      order.add(literal);
    }
  }
}
