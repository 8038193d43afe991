package kindred.prolog;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.rules.EvaluationException;
import kindred.rules.Evaluator;
import kindred.rules.Program;
import kindred.rules.Rule;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * The pure predicates that some roots reach, compiled for the rule evaluator. Immutable.
 *
 * <p>The evaluator has no side effects, so a user's clause reports its first use by ending in a
 * tripwire: a goal that raises an error with the clause's number until {@link #disarm} is called.
 */
final class PureRules {
  private static final Indicator DISARMED = new Indicator("$disarmed", 1);
  private static final Pattern TRIPWIRE = Pattern.compile("\\$tripwire_(\\d+)");

  /** A tripwire costs one retry, so of a large table of facts only the first rows have one. */
  private static final int MOST_WATCHED_FACTS = 100;

  private final Set<Indicator> reached;
  private final Set<Indicator> pure;
  private final Set<Indicator> inputs = new HashSet<>(Set.of(DISARMED));
  private final Map<Indicator, List<Term>> facts = new HashMap<>();
  private final List<Clause> watched = new ArrayList<>();
  private final Program program;

  PureRules(Collection<Indicator> roots, Database database, Predicate<Clause> visible) {
    Purity purity = new Purity(roots, database, visible);
    Map<Indicator, List<Clause>> clauses = purity.pure();
    reached = Set.copyOf(purity.reached());
    pure = Set.copyOf(clauses.keySet());
    List<Rule> rules = new ArrayList<>();
    clauses.forEach((predicate, own) -> compile(predicate, own, database, rules));
    program = Program.compile(rules, inputs);
  }

  /** Tells whether a clause is a ground fact that was added in a session. */
  static boolean isInput(Clause clause) {
    return !clause.isOriginal() && clause.isFact() && clause.head().isGround();
  }

  private void compile(Indicator predicate, List<Clause> own, Database database, List<Rule> rules) {
    int split = own.size();
    while (split > 0 && isInput(own.get(split - 1))) {
      split--;
    }
    for (int i = 0; i < split; i++) {
      Clause clause = own.get(i);
      boolean watch =
          clause.source().equals(Clause.USER) && (i < MOST_WATCHED_FACTS || !clause.isFact());
      rules.add(new Rule(clause.head(), watch ? withTripwire(clause) : clause.body()));
    }
    boolean settled = own.subList(0, split).stream().noneMatch(PureRules::isInput);
    if (split < own.size() || split == 0 || (database.isDynamic(predicate) && settled)) {
      inputs.add(predicate);
    }
    if (settled) {
      facts.put(predicate, own.subList(split, own.size()).stream().map(Clause::head).toList());
    } else {
      own.subList(split, own.size()).forEach(clause -> rules.add(Rule.fact(clause.head())));
      inputs.remove(predicate);
    }
  }

  private Term withTripwire(Clause clause) {
    Term disarmed = Struct.of(DISARMED.name(), Int.of(watched.size()));
    Term alarm = Struct.of("<", new Atom("$tripwire_" + watched.size()), Int.of(0));
    watched.add(clause);
    Term tripwire = Struct.of(";", Struct.of("->", disarmed, Clause.TRUE), alarm);
    return Struct.of(",", clause.body(), tripwire);
  }

  /** If an error came from a tripwire, disarms it and returns its clause. */
  Optional<Clause> disarm(EvaluationException error, Evaluator evaluator) {
    Matcher alarm = TRIPWIRE.matcher(String.valueOf(error.getMessage()));
    int number = alarm.find() ? Integer.parseInt(alarm.group(1)) : watched.size();
    Term disarmed = Struct.of(DISARMED.name(), Int.of(number));
    if (number >= watched.size() || evaluator.holds(disarmed)) {
      return Optional.empty();
    }
    evaluator.add(disarmed);
    return Optional.of(watched.get(number));
  }

  Evaluator evaluator() {
    Evaluator evaluator = program.evaluator();
    facts.forEach(
        (predicate, rows) -> {
          if (!rows.isEmpty()) {
            evaluator.replace(predicate, rows);
          }
        });
    return evaluator;
  }

  boolean defines(Indicator predicate) {
    return pure.contains(predicate);
  }

  boolean dependsOn(Indicator predicate) {
    return reached.contains(predicate);
  }

  boolean takesFactsOf(Indicator predicate) {
    return inputs.contains(predicate);
  }
}
