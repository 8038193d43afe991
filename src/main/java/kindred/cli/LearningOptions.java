package kindred.cli;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kindred.cli.game.GameCommands;
import kindred.transfer.Setup;
import kindred.transfer.Technique;
import kindred.transfer.TransferSettings;
import org.apache.commons.cli.Option;

/** The options of the commands that learn games. */
final class LearningOptions {
  static final int MAX_COUNT = 10_000;
  static final Option TRIALS =
      Flags.valued("trials", "N", "most trials of a game, in each condition (default 10)");
  static final Option SOURCE_TRIALS =
      Flags.valued("source-trials", "N", "most trials in which to master a source (default 10)");
  static final Option MAX_MOVES =
      Flags.valued("max-moves", "N", "most moves in a trial (default 100,000)");
  static final Option WITHOUT =
      Flags.valued(
          "without",
          "NAME",
          "switch off ascension, metamapping, repair, precedent, tailoring or dynamics; repeatable");

  private LearningOptions() {}

  /** Returns the options that all these commands have, and some more. */
  static List<Option> with(Option... more) {
    Stream<Option> common =
        Stream.of(
            TRIALS,
            MAX_MOVES,
            WorldOperands.BLACK_BOX,
            GameCommands.DOMAIN,
            GameCommands.ANSWER_TIME,
            WITHOUT,
            Flags.REPORT,
            Flags.THEORY,
            Flags.PRESET,
            Flags.SEED,
            Flags.THREADS,
            Flags.JSON);
    return Stream.concat(Stream.of(more), common).toList();
  }

  static TransferSettings settings(Invocation call, Option sourceTrials) {
    return new TransferSettings(
        call.seed(),
        (int) call.number(TRIALS, TransferSettings.TRIALS, 1, MAX_COUNT),
        (int) call.number(sourceTrials, TransferSettings.TRIALS, 1, MAX_COUNT),
        call.count(MAX_MOVES, TransferSettings.MAX_MOVES),
        call::explain);
  }

  static Setup setup(Invocation call) {
    Set<Technique> techniques = EnumSet.allOf(Technique.class);
    if (call.isPaper()) {
      techniques.retainAll(Technique.PAPER);
    }
    call.values(WITHOUT).stream()
        .flatMap(Pattern.compile(",")::splitAsStream)
        .forEach(name -> techniques.remove(Choices.of(Technique.class, WITHOUT, name)));
    return new Setup(
        techniques, call.theories(), links(call, Flags.PAIR), links(call, Flags.EXCLUDE));
  }

  private static List<Setup.Link> links(Invocation call, Option option) {
    return Pairing.all(call, option).stream()
        .map(
            pair ->
                new Setup.Link(
                    pair.base().toLowerCase(Locale.ROOT), pair.target().toLowerCase(Locale.ROOT)))
        .toList();
  }
}
