package kindred.transfer.library;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import kindred.analogy.Case;
import kindred.analogy.Generalisation;
import kindred.analogy.Pool;
import kindred.learner.strategy.Strategy;
import kindred.term.Grounding;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.mapping.Matcher;

/**
 * A strategy that several saved games have in common, as SAGE generalises it.
 *
 * @param games the saved games that it covers
 * @param steps the facts about its tasks, each with the share of those games that have it
 * @param roles what each generalised entity stands for in them
 */
public record Repertoire(
    List<String> games, Map<String, Double> steps, Map<String, List<String>> roles) {
  private static final Pool.Settings SETTINGS = new Pool.Settings(0.9, 0.2);

  /** Groups the games of a library by their gist and strategy, the largest group first. */
  public static List<Repertoire> of(SourceLibrary sources) {
    Pool pool = new Pool(Matcher.over(List.of(), false), SETTINGS, List.of());
    sources.mastered().forEach(entry -> pool.add(example(entry)));
    return pool.items().stream()
        .map(Repertoire::of)
        .sorted(
            Comparator.comparing((Repertoire r) -> -r.games().size())
                .thenComparing(r -> r.games().get(0)))
        .toList();
  }

  /** Describes a game by its gist and its steps, each deed under the name of its action. */
  private static Case example(SourceLibrary.Entry entry) {
    List<Term> facts = new ArrayList<>(entry.gist());
    entry.strategy().tops().stream()
        .flatMap(method -> Strategy.steps(method).stream())
        .filter(
            step -> Terms.subterms(step).stream().noneMatch(part -> part.is("PreconditionFn", 1)))
        .forEach(step -> facts.add(term("step", reified(Grounding.grounded(step)))));
    return Case.of(entry.text().name(), facts);
  }

  /** Makes a game's own functors into arguments, so that they can be generalised as entities. */
  private static Term reified(Term term) {
    List<Term> args = new ArrayList<>(term.args().stream().map(Repertoire::reified).toList());
    if (args.isEmpty() || SourceLibrary.ownSymbols(List.of(term(term.name()))).isEmpty()) {
      return args.isEmpty() ? term : term(term.name(), args);
    }
    args.add(0, term(term.name()));
    return term("applied", args);
  }

  private static Repertoire of(Generalisation item) {
    Map<String, Double> steps = new LinkedHashMap<>();
    Map<String, List<String>> roles = new TreeMap<>();
    item.probabilities(SETTINGS.cutoff())
        .forEach(
            (fact, probability) -> {
              if (fact.is("step", 1)) {
                steps.put(SourceLibrary.show(fact.arg(0)).replace("(applied ", "("), probability);
                Terms.subterms(fact).forEach(part -> noteRole(part, item, roles));
              }
            });
    return new Repertoire(item.members().stream().sorted().toList(), steps, roles);
  }

  private static void noteRole(Term entity, Generalisation item, Map<String, List<String>> roles) {
    List<Term> members = item.entities().get(entity);
    if (members != null) {
      roles.put(
          SourceLibrary.show(entity),
          members.stream().map(SourceLibrary::show).distinct().sorted().toList());
    }
  }

  /** Returns the strategy as text. */
  public String text() {
    StringBuilder text = new StringBuilder(String.join(", ", games)).append('\n');
    steps.forEach(
        (step, share) ->
            text.append(String.format(Locale.ROOT, "  %3.0f%%  %s%n", 100 * share, step)));
    roles.forEach(
        (role, names) ->
            text.append("  ")
                .append(role)
                .append(": ")
                .append(String.join(", ", names))
                .append('\n'));
    return text.toString();
  }
}
