package kindred.prolog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kindred.io.InputException;
import kindred.prolog.store.Database;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.Entry;
import kindred.prolog.store.Image;
import kindred.prolog.text.ClauseReader;
import kindred.prolog.text.Conditions;
import kindred.prolog.text.Modules;
import kindred.prolog.text.TheoryReader;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The clauses of a {@link Prolog}, as their authors wrote them, for a knowledge base to manage. */
public final class Clauses {
  private static final Indicator EXPANSION = new Indicator("term_expansion", 2);

  private final Prolog prolog;
  private final Database database;
  private final Image image;

  Clauses(Prolog prolog) {
    this.prolog = prolog;
    this.database = prolog.view().database;
    this.image = database.image;
  }

  /** Adds a clause after the others of its predicate. */
  public void add(Clause clause) {
    database.add(clause.as(image.stored(clause.predicate())));
  }

  /**
   * Adds a theory's clauses and runs its directives, in order, and its initializations last. A
   * directive that fails or raises an error is reported, and the rest go on.
   */
  public void consult(Theory theory, Consumer<String> warnings) {
    theory.warnings().forEach(warnings);
    Notation before = prolog.notation();
    List<Sentence> initializations = new ArrayList<>();
    Conditions conditions =
        new Conditions(condition -> attempt(() -> prolog.test(condition), warnings));
    for (Sentence sentence : theory.sentences()) {
      if (conditions.admit(sentence)) {
        attempt(() -> load(sentence, initializations), warnings);
      }
    }
    prolog.restoreQuotes(before);
    initializations.forEach(directive -> attempt(() -> run(directive), warnings));
  }

  private boolean load(Sentence sentence, List<Sentence> initializations) {
    for (Term term : expanded(sentence)) {
      if (!term.is(":-", 1)) {
        add(Clause.of(term, sentence.position(), prolog.source()));
      } else if (term.arg(0).name().equals("initialization")) {
        initializations.add(new Sentence(term.arg(0), sentence.position()));
      } else {
        run(new Sentence(term.arg(0), sentence.position()));
      }
    }
    return true;
  }

  /** Returns what the user's {@code term_expansion/2} makes of a sentence. */
  private List<Term> expanded(Sentence sentence) {
    Term term = sentence.term();
    if (database.find(EXPANSION) == null) {
      return List.of(term);
    }
    try {
      Term goal = Struct.of(EXPANSION.name(), term, new Var(ClauseReader.ANONYMOUS + "expanded"));
      Term result = prolog.first(goal).map(answer -> answer.arg(1)).orElse(term);
      return Terms.items(result).orElse(List.of(result)).stream()
          .map(each -> new Modules().clause(TheoryReader.translate(Expect.callable(each))))
          .toList();
    } catch (PrologException e) {
      throw new InputException(sentence.position(), e.getMessage(), e);
    }
  }

  private boolean run(Sentence directive) {
    prolog.run(directive);
    return true;
  }

  private static boolean attempt(BooleanSupplier step, Consumer<String> warnings) {
    try {
      return step.getAsBoolean();
    } catch (InputException e) {
      warnings.accept(String.valueOf(e.getMessage()));
      return false;
    }
  }

  /** Removes some of the clauses that are not built in. */
  public void removeIf(Predicate<Clause> doomed) {
    for (Indicator predicate : database.predicates()) {
      DefinedPredicate definition = database.define(predicate);
      for (Entry entry : definition.entries()) {
        if (isOwn(entry) && doomed.test(written(entry.clause.clause()))) {
          database.erase(definition, entry);
        }
      }
    }
  }

  /** Returns the predicates that users have defined, declared or added to, oldest first. */
  public List<Indicator> ownPredicates() {
    return database.predicates().stream()
        .filter(p -> !image.hasBuiltIn(p) || database.define(p).anyEntry(Clauses::isOwn))
        .map(image::written)
        .toList();
  }

  /** Returns a predicate's clauses that are visible and not built in, in order. */
  public List<Clause> of(Indicator predicate) {
    return definition(predicate).map(DefinedPredicate::entries).orElse(List.of()).stream()
        .filter(entry -> isOwn(entry) && prolog.view().sees(entry.clause))
        .map(entry -> written(entry.clause.clause()))
        .toList();
  }

  /** Tells a listener of each clause that is added from now on. */
  public void onAdd(Consumer<Clause> listener) {
    database.listen(clause -> listener.accept(written(clause)));
  }

  /** Tells whether a predicate is defined, declared or fixed. The library does not count. */
  public boolean isKnown(Indicator predicate) {
    return database.find(predicate) != null || Core.isFixed(predicate);
  }

  /** Makes a predicate known, so that it fails rather than raises an error if it has no clauses. */
  public void declareDynamic(Indicator predicate) {
    database.declareDynamic(image.stored(predicate));
  }

  /** Makes a predicate give each answer once, and terminate on cycles and left recursion. */
  public void declareTabled(Indicator predicate) {
    database.declareTabled(image.stored(predicate));
  }

  /** Tells whether a predicate is dynamic. */
  public boolean isDynamic(Indicator predicate) {
    return definition(predicate).filter(DefinedPredicate::isDynamic).isPresent();
  }

  /** Tells whether a predicate is tabled. */
  public boolean isTabled(Indicator predicate) {
    return definition(predicate).filter(DefinedPredicate::isTabled).isPresent();
  }

  private Optional<DefinedPredicate> definition(Indicator predicate) {
    return Optional.ofNullable(database.find(image.stored(predicate)));
  }

  private Clause written(Clause clause) {
    return clause.as(image.written(clause.predicate()));
  }

  private static boolean isOwn(Entry entry) {
    return !entry.clause.source.equals(Clause.BUILT_IN);
  }
}
