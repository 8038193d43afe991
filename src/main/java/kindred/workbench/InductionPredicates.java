package kindred.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.Definition;
import kindred.induction.Examples;
import kindred.induction.Foil;
import kindred.induction.Listing;
import kindred.induction.Rule;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Task;
import kindred.induction.TaskBuilder;
import kindred.induction.formats.TaskFiles;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.kb.Contents;
import kindred.kb.Format;
import kindred.prolog.Clause;
import kindred.prolog.Clauses;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.prolog.Notation;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The predicates that run FOIL, and the reader of its tasks' background knowledge. */
final class InductionPredicates implements Library, Format {
  private final long seed;

  InductionPredicates(long seed) {
    this.seed = seed;
  }

  @Override
  public void define(Definitions define) {
    define.function("induce", 1, (goal, prolog) -> learn(stated(prolog), Terms.NIL));
    define.function("induce", 2, (goal, prolog) -> learn(task(goal.arg(0), prolog), Terms.NIL));
    define.function("induce", 3, (goal, prolog) -> learn(task(goal.arg(0), prolog), goal.arg(1)));
  }

  @Override
  public Optional<Contents> read(Text text, Term microtheory) {
    if (!text.name().toLowerCase(Locale.ROOT).matches(".*\\.[bd]")) {
      return Optional.empty();
    }
    Listing listing = new Listing(TaskFiles.read(Path.of(text.name())), List.of());
    List<Clause> clauses =
        listing.clauses().stream()
            .map(clause -> Clause.of(clause, Position.of(text.name()), microtheory))
            .toList();
    return Optional.of(Contents.of(clauses, listing.tabled(), listing.dynamic()));
  }

  private static Task task(Term source, Prolog prolog) {
    return source.is("kb", 0) ? stated(prolog) : TaskFiles.read(Expect.path(source));
  }

  /** Returns the task that modeh/2, modeb/2, pos/1 and neg/1 state, over all the other clauses. */
  private static Task stated(Prolog prolog) {
    List<Term> heads = lastArguments("modeh", 2, prolog);
    if (heads.isEmpty()) {
      throw new InputException("there is no modeh/2 fact to say what to learn");
    }
    TaskBuilder task = Task.builder();
    heads.forEach(task::head);
    lastArguments("modeb", 2, prolog).forEach(task::body);
    Clauses known = prolog.clauses();
    for (Indicator predicate : known.ownPredicates()) {
      task.background(known.of(predicate).stream().map(Clause::term).toList());
      if (known.isTabled(predicate)) {
        task.tabled(predicate);
      }
      if (known.of(predicate).isEmpty()) {
        task.dynamic(predicate);
      }
    }
    return task.examples(
            new Examples(lastArguments("pos", 1, prolog), lastArguments("neg", 1, prolog)))
        .build();
  }

  private static List<Term> lastArguments(String name, int arity, Prolog prolog) {
    Term goal =
        new Struct(name, IntStream.range(0, arity).mapToObj(i -> new Var("A" + i)).toList());
    return prolog.clauses().isKnown(Indicator.of(goal))
        ? prolog.answers(goal).stream().map(answer -> answer.arg(arity - 1)).toList()
        : List.of();
  }

  private Term learn(Task task, Term options) {
    Settings settings = new Settings(Map.of(), seed, 1, false);
    for (Term option : Expect.list(Expect.ground(options))) {
      settings = settings.with(setting(option), value(option.arg(0)));
    }
    List<Term> clauses = new ArrayList<>();
    for (Definition definition : new Foil(settings).learn(task)) {
      for (Rule rule : definition.rules()) {
        String own = "_" + clauses.size();
        clauses.add(
            Terms.mapLeaves(
                rule.clause(),
                leaf -> leaf instanceof Var ? new Var("_" + leaf.name() + own) : leaf));
      }
    }
    return Terms.list(clauses);
  }

  private static Setting setting(Term option) {
    return Stream.of(Setting.values())
        .filter(setting -> option.is(setting.label().replace('-', '_'), 1))
        .findFirst()
        .orElseThrow(
            () -> new InputException("induce/3 has no option " + Notation.STANDARD.print(option)));
  }

  private static double value(Term value) {
    if (value instanceof Int || value instanceof Real) {
      return Double.parseDouble(value.toString());
    }
    return value.is("true", 0) ? 1 : value.is("false", 0) ? 0 : Double.NaN;
  }
}
