package kindred.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.prolog.Theory;
import kindred.transfer.Settings;
import kindred.transfer.Setup;
import kindred.transfer.Technique;
import org.apache.commons.cli.Option;

/** The options of the commands that learn games. */
final class LearningOptions {
  static final int MAX_COUNT = 10_000;
  static final Option TRIALS =
      Flags.valued("trials", "N", "most trials of a game, in each condition (default 10)");
  static final Option SOURCE_TRIALS =
      Flags.valued("source-trials", "N", "most trials in which to master a source (default 10)");
  static final Option WITHOUT =
      Flags.valued(
          "without",
          "NAME",
          "switch off ascension, metamapping, repair, tailoring or dynamics; repeatable");
  static final Option PAIR =
      Flags.valued("pair", "SOURCE=TARGET", "force a correspondence; repeatable");
  static final Option EXCLUDE =
      Flags.valued("exclude", "SOURCE=TARGET", "forbid a correspondence; repeatable");

  private LearningOptions() {}

  /** Returns the options that all these commands have, and some more. */
  static List<Option> with(Option... more) {
    Stream<Option> common =
        Stream.of(
            TRIALS,
            WITHOUT,
            Flags.REPORT,
            Flags.THEORY,
            Flags.PRESET,
            Flags.SEED,
            Flags.THREADS,
            Flags.JSON);
    return Stream.concat(Stream.of(more), common).toList();
  }

  static Settings settings(Invocation call, Option sourceTrials) {
    return new Settings(
        call.seed(),
        (int) call.number(TRIALS, Settings.TRIALS, 1, MAX_COUNT),
        (int) call.number(sourceTrials, Settings.TRIALS, 1, MAX_COUNT),
        call.has(Flags.EXPLAIN)
            ? (call.has(Flags.JSON) ? call.err() : call.out())::println
            : line -> {});
  }

  static Setup setup(Invocation call) {
    Set<Technique> techniques = EnumSet.allOf(Technique.class);
    call.value(Flags.PRESET)
        .map(name -> choice("preset", name, Map.of("paper", Technique.PAPER)))
        .ifPresent(techniques::retainAll);
    Map<String, Technique> named =
        Stream.of(Technique.values()).collect(Collectors.toMap(Technique::word, t -> t));
    call.values(WITHOUT).stream()
        .flatMap(Pattern.compile(",")::splitAsStream)
        .forEach(name -> techniques.remove(choice("technique", name, named)));
    return new Setup(
        techniques,
        call.texts(Flags.THEORY).stream().map(Theory::read).toList(),
        links(call, PAIR),
        links(call, EXCLUDE));
  }

  static <T> T choice(String what, String name, Map<String, T> known) {
    T found = known.get(name.strip().toLowerCase(Locale.ROOT));
    if (found == null) {
      throw new InputException(
          "unknown "
              + what
              + " '"
              + name
              + "'; choose "
              + String.join(", ", new TreeSet<>(known.keySet())));
    }
    return found;
  }

  private static List<Setup.Link> links(Invocation call, Option option) {
    List<Setup.Link> links = new ArrayList<>();
    for (String written : call.values(option)) {
      List<String> halves =
          Pattern.compile("\\s*[=:,]\\s*")
              .splitAsStream(written.strip().toLowerCase(Locale.ROOT))
              .toList();
      if (halves.size() != 2) {
        throw new InputException(
            "--" + option.getLongOpt() + " takes SOURCE=TARGET, not '" + written + "'");
      }
      links.add(new Setup.Link(halves.get(0), halves.get(1)));
    }
    return links;
  }
}
