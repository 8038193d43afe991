package kindred.cli.analogy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import kindred.analogy.Budget;
import kindred.analogy.Case;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Filter;
import kindred.analogy.Parameters;
import kindred.analogy.Scoring;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.cli.Pairing;
import kindred.io.InputException;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Term;
import org.apache.commons.cli.Option;

/** The options that set SME's parameters and filters. */
final class AnalogyOptions {
  static final Option VOCAB =
      Flags.valued("vocab", "FILE", "read declarations of predicates; repeatable");
  private static final Option MAPPINGS =
      Flags.valued("mappings", "N", "most mappings to find (default 3)");
  private static final Option CUTOFF =
      Flags.valued("cutoff", "X", "share of the best that a mapping needs (default 0.8)");
  private static final Option SEARCH =
      Flags.valued("search", "SECONDS", "improve on the greedy merge for this long");
  private static final Option SEARCH_STEPS =
      Flags.valued("search-steps", "N", "the same, but repeatably, for N steps");
  private static final Option SAME_FUNCTOR =
      Flags.valued("same-functor", "X", "local score of one functor (default 0.0005)");
  private static final Option FUNCTIONS =
      Flags.valued("different-functions", "X", "local score of two functions (default 0.0002)");
  private static final Option TRICKLE_DOWN =
      Flags.valued("trickle-down", "X", "factor from parent to argument (default 8)");
  private static final Option TO_FUNCTORS =
      Flags.flag("functor-trickle-down", "let evidence reach functors too");
  private static final Option CAP = Flags.valued("cap", "X", "most that one pair may score");
  private static final Option DEPTH =
      Flags.valued("ascension-depth", "N", "steps of minimal ascension (default 2)");
  private static final Option MULTIPLIER =
      Flags.valued("ascension-multiplier", "X", "factor for each step (default 0.8)");
  private static final Option NO_ENTITY_SUPPORT =
      Flags.flag("no-entity-support", "infer only from mapped expressions");

  private static final Option IDENTICAL_FUNCTIONS =
      Flags.flag("identical-functions", "a function matches only itself");
  private static final Option IDENTICAL_NUMBERS =
      Flags.flag("identical-numbers", "a number matches only itself");
  private static final Option WITHIN =
      Flags.valued("within", "ATTRIBUTE", "its entities match only each other; repeatable");
  private static final Option NOT_ACROSS =
      Flags.valued("not-across", "A,B...", "never pair entities that differ in these attributes");

  static final List<Option> PARAMETERS =
      List.of(
          VOCAB,
          MAPPINGS,
          CUTOFF,
          SEARCH,
          SEARCH_STEPS,
          SAME_FUNCTOR,
          FUNCTIONS,
          TRICKLE_DOWN,
          TO_FUNCTORS,
          CAP,
          DEPTH,
          MULTIPLIER,
          NO_ENTITY_SUPPORT);
  static final List<Option> FILTERS =
      List.of(
          Flags.PAIR, Flags.EXCLUDE, IDENTICAL_FUNCTIONS, IDENTICAL_NUMBERS, WITHIN, NOT_ACROSS);

  /** Where the items on one side of a filter are looked up. */
  record Side(List<Case> cases, CaseSyntax syntax) {
    /** Reads an item, refusing one that no case has, which would silently filter nothing. */
    Term item(Option option, String written) {
      Term item;
      try {
        item = syntax.read(written);
      } catch (InputException e) {
        throw new InputException(
            "--%s: '%s' is not one term".formatted(option.getLongOpt(), written));
      }
      if (cases.stream().noneMatch(each -> each.mentions(item))) {
        String where = cases.size() == 1 ? cases.get(0).name() : "any of the cases";
        throw new InputException(
            "--%s: %s is not in %s".formatted(option.getLongOpt(), written, where));
      }
      return item;
    }
  }

  private AnalogyOptions() {}

  static Parameters parameters(Invocation call) {
    Parameters usual = Parameters.DEFAULT;
    return new Parameters(
        scoring(call),
        call.decimal(CUTOFF, usual.cutoff()),
        call.count(MAPPINGS, usual.maxMappings()),
        (int) call.number(DEPTH, usual.ascensionDepth(), 0, 100),
        !call.has(NO_ENTITY_SUPPORT),
        budget(call));
  }

  private static Scoring scoring(Invocation call) {
    Scoring usual = Scoring.DEFAULT;
    return new Scoring(
        call.decimal(SAME_FUNCTOR, usual.sameFunctor()),
        call.decimal(FUNCTIONS, usual.differentFunctions()),
        call.decimal(TRICKLE_DOWN, usual.trickleDown()),
        call.decimal(CAP, usual.cap()),
        call.decimal(MULTIPLIER, usual.ascensionMultiplier()),
        call.has(TO_FUNCTORS));
  }

  private static Budget budget(Invocation call) {
    long steps =
        call.number(SEARCH_STEPS, call.has(SEARCH) ? Long.MAX_VALUE : 0, 0, Long.MAX_VALUE);
    return call.has(SEARCH)
        ? new Budget(steps, Duration.ofNanos((long) (call.decimal(SEARCH, 0) * 1e9)))
        : Budget.ofSteps(steps);
  }

  static List<Filter> filters(Invocation call, Side base, Side target) {
    List<Filter> filters = new ArrayList<>();
    filters.addAll(pairs(call, Flags.PAIR, base, target, Filter.Required::new));
    filters.addAll(pairs(call, Flags.EXCLUDE, base, target, Filter.Excluded::new));
    if (call.has(IDENTICAL_FUNCTIONS)) {
      filters.add(new Filter.IdenticalFunctions());
    }
    if (call.has(IDENTICAL_NUMBERS)) {
      filters.add(new Filter.Rigid(entity -> entity instanceof Int || entity instanceof Real));
    }
    Side either =
        new Side(
            Stream.concat(base.cases().stream(), target.cases().stream()).toList(), base.syntax());
    for (String attribute : call.values(WITHIN)) {
      filters.add(new Filter.WithinPartition(either.item(WITHIN, attribute).name()));
    }
    for (String list : call.values(NOT_ACROSS)) {
      List<String> names =
          Stream.of(list.split(",")).map(a -> either.item(NOT_ACROSS, a).name()).toList();
      filters.add(new Filter.NotAcrossPartitions(Set.copyOf(names)));
    }
    return filters;
  }

  private static List<Filter> pairs(
      Invocation call, Option option, Side base, Side target, BiFunction<Term, Term, Filter> make) {
    return Pairing.all(call, option).stream()
        .map(pair -> make.apply(base.item(option, pair.base()), target.item(option, pair.target())))
        .toList();
  }
}
