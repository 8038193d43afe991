package kindred.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kindred.analogy.Budget;
import kindred.analogy.Filter;
import kindred.analogy.Parameters;
import kindred.analogy.Pool;
import kindred.io.InputException;
import kindred.prolog.Expect;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Term;

/** The list of options that {@code match/4} or {@code generalize/3} is given. */
final class MatchOptions {
  final List<Filter> filters = new ArrayList<>();
  Parameters parameters = Parameters.DEFAULT;
  Pool.Settings pool = Pool.Settings.DEFAULT;

  MatchOptions(Term list) {
    Expect.list(Expect.ground(list)).forEach(this::accept);
  }

  private void accept(Term option) {
    switch (Indicator.of(Expect.callable(option)).toString()) {
      case "mappings/1" -> parameters = parameters.withMappings(count(option), parameters.cutoff());
      case "cutoff/1" ->
          parameters = parameters.withMappings(parameters.maxMappings(), share(option));
      case "ascension_depth/1" -> parameters = parameters.withAscensionDepth(count(option));
      case "search_steps/1" -> parameters = parameters.withSearch(Budget.ofSteps(count(option)));
      case "threshold/1" -> pool = new Pool.Settings(share(option), pool.cutoff());
      case "probability/1" -> pool = new Pool.Settings(pool.threshold(), share(option));
      default -> filters.add(filter(option));
    }
  }

  private static Filter filter(Term option) {
    return switch (Indicator.of(option).toString()) {
      case "pair/2" -> new Filter.Required(option.arg(0), option.arg(1));
      case "exclude/2" -> new Filter.Excluded(option.arg(0), option.arg(1));
      case "identical_functions/0" -> new Filter.IdenticalFunctions();
      case "identical_numbers/0" -> new Filter.Rigid(e -> e instanceof Int || e instanceof Real);
      case "within/1" -> new Filter.WithinPartition(Expect.text(option.arg(0)));
      case "not_across/1" ->
          new Filter.NotAcrossPartitions(
              Set.copyOf(Expect.list(option.arg(0)).stream().map(Expect::text).toList()));
      default ->
          throw new InputException(
              "unknown option %s; help(match) lists them".formatted(Indicator.of(option)));
    };
  }

  private static int count(Term option) {
    return Expect.integer(option.arg(0));
  }

  private static double share(Term option) {
    return option.arg(0) instanceof Real real ? real.value() : count(option);
  }
}
