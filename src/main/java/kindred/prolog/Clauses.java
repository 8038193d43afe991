package kindred.prolog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kindred.io.InputException;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/** The clauses of a {@link Prolog}, as their authors wrote them, for a knowledge base to manage. */
public final class Clauses {
  private final Prolog prolog;
  private final Database database;
  private final Rulebase rulebase;

  Clauses(Prolog prolog) {
    this.prolog = prolog;
    this.database = prolog.database();
    this.rulebase = database.rulebase();
  }

  /** Adds a clause after the others of its predicate. */
  public void add(Clause clause) {
    database.add(rulebase.stored(clause), false);
  }

  /**
   * Adds a theory's clauses and runs its directives, in order, and its initializations last. A
   * directive that fails or raises an error is reported, and the rest go on.
   */
  public void consult(Theory theory, Consumer<String> warnings) {
    theory.warnings().forEach(warnings);
    List<Sentence> initializations = new ArrayList<>();
    for (Sentence sentence : theory.sentences()) {
      Term term = sentence.term();
      if (!term.is(":-", 1)) {
        add(Clause.of(term, sentence.position(), prolog.source()));
      } else if (term.arg(0).name().equals("initialization")) {
        initializations.add(new Sentence(term.arg(0), sentence.position()));
      } else {
        run(new Sentence(term.arg(0), sentence.position()), warnings);
      }
    }
    initializations.forEach(directive -> run(directive, warnings));
  }

  private void run(Sentence directive, Consumer<String> warnings) {
    try {
      prolog.run(directive);
    } catch (InputException e) {
      warnings.accept(String.valueOf(e.getMessage()));
    }
  }

  /** Removes some of the clauses that are not built in. */
  public void removeIf(Predicate<Clause> doomed) {
    for (Indicator predicate : ownPredicates()) {
      database.eraseIf(
          rulebase.stored(predicate),
          clause -> isOwn(clause) && doomed.test(rulebase.written(clause)));
    }
  }

  /** Returns the predicates that users have defined, declared or added to, oldest first. */
  public List<Indicator> ownPredicates() {
    return database.predicates().stream()
        .filter(p -> !rulebase.hasBuiltIn(p) || database.hasClause(p, Clauses::isOwn))
        .map(rulebase::written)
        .toList();
  }

  /** Returns a predicate's clauses that are visible and not built in, in order. */
  public List<Clause> of(Indicator predicate) {
    return database.clauses(rulebase.stored(predicate)).stream()
        .filter(clause -> isOwn(clause) && prolog.visible().test(clause))
        .map(rulebase::written)
        .toList();
  }

  /** Tells a listener of each clause that is added from now on. */
  public void onAdd(Consumer<Clause> listener) {
    database.listen(clause -> listener.accept(rulebase.written(clause)));
  }

  /** Tells whether a predicate is defined, declared or fixed. The library does not count. */
  public boolean isKnown(Indicator predicate) {
    return database.procedure(predicate) != null || Core.isFixed(predicate);
  }

  /** Makes a predicate known, so that it fails rather than raises an error if it has no clauses. */
  public void declareDynamic(Indicator predicate) {
    database.declareDynamic(rulebase.stored(predicate));
  }

  /** Makes a predicate give each answer once, and terminate on cycles and left recursion. */
  public void declareTabled(Indicator predicate) {
    database.declareTabled(rulebase.stored(predicate));
  }

  /** Tells whether a predicate is dynamic. */
  public boolean isDynamic(Indicator predicate) {
    return database.isDynamic(rulebase.stored(predicate));
  }

  /** Tells whether a predicate is tabled. */
  public boolean isTabled(Indicator predicate) {
    return database.isTabled(rulebase.stored(predicate));
  }

  private static boolean isOwn(Clause clause) {
    return !clause.source().equals(Clause.BUILT_IN);
  }
}
