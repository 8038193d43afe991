package kindred.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.induction.Confusion;
import kindred.induction.Definition;
import kindred.induction.Foil;
import kindred.induction.Listing;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Task;
import kindred.induction.formats.TaskFiles;
import kindred.io.FileKind;
import kindred.report.Numbers;
import org.apache.commons.cli.Option;

/** The command {@code induce}. */
final class InduceCommand {
  private static final Option TEST =
      Flags.valued("test", "STEM", "score on STEM.f and STEM.n, or on a file of pos/1 and neg/1");
  private static final Option FOLDS = Flags.valued("folds", "N", "also cross-validate, in N parts");
  private static final Option TARGET = Flags.valued("target", "NAME", "learn only this predicate");
  private static final Option CONSTANTS =
      Flags.valued(
          "constants", "TYPE", "allow this type's values, or thresholds, in clauses; repeatable");
  private static final Option STANDALONE =
      Flags.flag("standalone", "with --save, write the background too, as one program");

  private InduceCommand() {}

  static List<Command> all() {
    List<Option> options =
        new ArrayList<>(
            List.of(TEST, FOLDS, TARGET, CONSTANTS, Flags.THEORY, Flags.PRESET, Flags.EXPLAIN));
    options.addAll(
        List.of(Flags.save(FileKind.RULES), STANDALONE, Flags.SEED, Flags.THREADS, Flags.JSON));
    Stream.of(Setting.values()).map(InduceCommand::option).forEach(options::add);
    Stream.of(Setting.values())
        .filter(Setting::isBias)
        .map(InduceCommand::enabling)
        .forEach(options::add);
    return List.of(
        new Command(
            "induce",
            "TASK",
            "Learn Prolog clauses with FOIL from a .d file, an Aleph .b file or a Popper folder",
            "kb/tasks/harbour.b --explain",
            options,
            InduceCommand::run));
  }

  private static Option option(Setting setting) {
    if (setting.isSwitch()) {
      return Flags.flag("no-" + setting.label(), "do without " + setting.meaning());
    }
    String fallback = setting == Setting.NOISE ? "any" : Numbers.brief(setting.fallback());
    return Flags.valued(
        setting.label(),
        setting.isWhole() ? "N" : "X",
        setting.meaning() + " (default " + fallback + ")");
  }

  private static Option enabling(Setting bias) {
    return Flags.flag(
        bias.label(), "use " + bias.meaning() + ", whatever the task's format implies");
  }

  private static int run(Invocation call) {
    Settings settings = settings(call);
    long started = System.nanoTime();
    Task task = task(call);
    List<String> warnings = task.warnings();
    warnings.forEach(call::warn);
    int parts = call.has(FOLDS) ? call.count(FOLDS, 2) : 0;
    double reading = (System.nanoTime() - started) / 1e9;
    double seconds = Math.max(0, settings.amount(Setting.TIME_LIMIT) - reading) / (parts + 1);
    List<Confusion> folds =
        call.has(FOLDS)
            ? new Foil(settings.with(Setting.TIME_LIMIT, parts * seconds))
                .crossValidate(task, parts)
            : List.of();
    List<Definition> definitions = new Foil(settings.with(Setting.TIME_LIMIT, seconds)).learn(task);
    task.warnings().stream().skip(warnings.size()).forEach(call::warn);
    InduceOutput output = new InduceOutput(definitions, folds, task.warnings());
    call.result(output::text, output::document);
    boolean isEmpty = definitions.stream().allMatch(d -> d.rules().isEmpty());
    call.save(
        () ->
            "% Rules induced by Kindred.\n"
                + (call.has(STANDALONE) ? Listing.of(task, definitions) : output.text()),
        old -> Optional.of("no rule was found this time").filter(reason -> isEmpty));
    return isEmpty ? Command.NEGATIVE : Command.DONE;
  }

  private static Task task(Invocation call) {
    List<Path> theories = call.values(Flags.THEORY).stream().map(Path::of).toList();
    Task task = TaskFiles.read(call.path(0), theories, call.path(TEST));
    for (String type : call.values(CONSTANTS)) {
      task = task.withConstants(type);
    }
    return call.value(TARGET).map(task::withTarget).orElse(task);
  }

  private static Settings settings(Invocation call) {
    Settings settings =
        new Settings(Map.of(), call.seed(), call.threads(), call.has(Flags.EXPLAIN));
    if (call.isPaper()) {
      settings = settings.greedy();
    }
    for (Setting setting : Setting.values()) {
      Option option = option(setting);
      if (setting.isBias() && call.has(enabling(setting))) {
        settings = settings.with(setting, 1);
      }
      if (call.has(option)) {
        settings =
            settings.with(setting, setting.isSwitch() ? 0 : amount(call.value(option).orElse("")));
      }
    }
    return settings;
  }

  /** Reads a number; what is not one is refused later, in the words for a value out of range. */
  private static double amount(String written) {
    return written.matches("\\d*\\.?\\d+") ? Double.parseDouble(written) : Double.NaN;
  }
}
