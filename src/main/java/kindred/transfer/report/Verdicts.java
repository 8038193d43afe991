package kindred.transfer.report;

import static kindred.term.Terms.term;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.learner.Belief;
import kindred.learner.strategy.Strategy;
import kindred.report.Numbers;
import kindred.report.Table;
import kindred.term.Grounding;
import kindred.term.Term;
import kindred.term.Var;
import kindred.transfer.Phrasing;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Run;

/** What play made of each clause and method that was carried over. */
public record Verdicts(List<Entry> entries) {
  /** What became of one. */
  public enum Verdict {
    /** A clause predicted a change that was seen, or a method called for a move of the win. */
    CONFIRMED,
    /** Play refuted it, and the model now has another clause for its move and fact. */
    REPAIRED,
    /** Play refuted it. */
    REFUTED,
    /** Play never put it to the test. */
    UNTESTED;

    /** Returns its name in text. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A belief in the target's names, and its verdict. */
  public record Entry(Belief belief, Verdict verdict) {}

  /** Judges what a run carried over. */
  public static Verdicts of(Run run) {
    PreparedWorld world = run.with().world();
    Set<Term> confirmed = new HashSet<>();
    run.with()
        .learner()
        .ifPresent(
            learner ->
                learner
                    .confirmed()
                    .forEach(fact -> confirmed.add(Grounding.grounded(world.reveal(fact)))));
    Set<Term> heads =
        run.with().model().stream().map(Verdicts::subject).collect(Collectors.toSet());
    Map<Term, Entry> entries = new LinkedHashMap<>();
    for (Belief belief :
        Stream.concat(run.refuted().stream(), run.transferred().stream()).toList()) {
      Term fact = Grounding.grounded(belief.fact());
      Verdict verdict =
          run.refuted().contains(belief)
              ? heads.contains(subject(fact)) ? Verdict.REPAIRED : Verdict.REFUTED
              : confirmed.contains(fact) ? Verdict.CONFIRMED : Verdict.UNTESTED;
      if (fact.is(":-", 2) || Strategy.isPart(fact)) {
        entries.putIfAbsent(fact, new Entry(belief, verdict));
      }
    }
    return new Verdicts(List.copyOf(entries.values()));
  }

  /** Returns a clause's head with only the names of its move and fact. */
  private static Term subject(Term clause) {
    Term head = Grounding.withVariables(clause.arg(0));
    return term(
        head.name(),
        head.args().stream().map(arg -> term(arg instanceof Var ? "_" : arg.name())).toList());
  }

  /** Returns the counts, and each clause that play did not bear out. */
  String text() {
    return "Carried over: %s; %s\n".formatted(counts(true), counts(false))
        + entries.stream()
            .filter(
                entry -> entry.verdict() == Verdict.REPAIRED || entry.verdict() == Verdict.REFUTED)
            .map(
                entry ->
                    "  %s: %s\n"
                        .formatted(entry.verdict().word(), Phrasing.of(entry.belief().fact())))
            .collect(Collectors.joining());
  }

  private String counts(boolean ofClauses) {
    List<Entry> some =
        entries.stream().filter(entry -> entry.belief().fact().is(":-", 2) == ofClauses).toList();
    String verdicts =
        some.stream()
            .collect(Collectors.groupingBy(Entry::verdict, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(count -> count.getValue() + " " + count.getKey().word())
            .collect(Collectors.joining(", ", " (", ")"));
    return Numbers.counted(some.size(), ofClauses ? "clause" : "method")
        + (some.isEmpty() ? "" : verdicts);
  }

  /** Returns a row for each. */
  Table table() {
    Table table = new Table("Clause or method", "Verdict", "Provenance");
    entries.forEach(
        entry ->
            table.row(
                Phrasing.of(entry.belief().fact()),
                entry.verdict().word(),
                Phrasing.of(entry.belief().provenance())));
    return table;
  }
}
