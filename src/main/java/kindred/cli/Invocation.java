package kindred.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.io.InputException;
import kindred.io.Json;
import kindred.io.Output;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.Theory;
import kindred.report.Page;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** One call of a command: its parsed arguments, and where its results go. */
public final class Invocation {
  private static final int MOST_PLACES = 20;

  private static final String DECIMAL = "([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]{1,2})?";

  private final CommandLine line;
  private final Streams streams;

  /** A pipe can be read only once. */
  private final Map<Integer, Text> texts = new HashMap<>();

  Invocation(CommandLine line, Streams streams) {
    this.line = line;
    this.streams = streams;
  }

  public List<String> operands() {
    return line.getArgList();
  }

  public Path path(int operand) {
    return Path.of(operands().get(operand));
  }

  /** Reads the file that an operand names. */
  public Text text(int operand) {
    return texts.computeIfAbsent(operand, unused -> Text.readOrBundled(path(operand)));
  }

  /** Reads the files that a repeatable option names. */
  public List<Text> texts(Option option) {
    return values(option).stream().map(Path::of).map(Text::readOrBundled).toList();
  }

  /** Reads the theories given with {@code --theory}, and warns of the slips in them. */
  public List<Theory> theories() {
    List<Theory> theories = texts(Flags.THEORY).stream().map(Theory::read).toList();
    theories.forEach(theory -> theory.warnings().forEach(this::warn));
    return theories;
  }

  /** Says which clauses of the user's theories were used, if there are any theories. */
  public void reportUse(List<Position> used) {
    if (has(Flags.THEORY)) {
      List<String> places =
          used.stream().map(at -> at.file() + ":" + at.line()).distinct().toList();
      String list =
          places.isEmpty()
              ? "none"
              : places.stream().limit(MOST_PLACES).collect(Collectors.joining(", "));
      String rest =
          places.size() > MOST_PLACES ? ", and " + (places.size() - MOST_PLACES) + " more" : "";
      err().println("Clauses used from --theory: " + list + rest);
    }
  }

  public boolean has(Option option) {
    return line.hasOption(option);
  }

  public List<String> values(Option option) {
    return has(option) ? List.of(line.getOptionValues(option)) : List.of();
  }

  /** Returns the last value given for an option. */
  public Optional<String> value(Option option) {
    return values(option).stream().reduce((earlier, later) -> later);
  }

  public Optional<Path> path(Option option) {
    return value(option).map(Path::of);
  }

  /** Returns the value of a whole-number option, refusing one outside its range. */
  public long number(Option option, long fallback, long least, long most) {
    String written = value(option).orElse(Long.toString(fallback));
    String expected = "--%s takes a whole number from %d to %d, not '%s'";
    try {
      long number = Long.parseLong(written);
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException notANumber) {
      // Refused below, in the same words as a number out of range.
    }
    throw new InputException(expected.formatted(option.getLongOpt(), least, most, written));
  }

  /** Returns the value of an option that counts something, and so is at least 1. */
  public int count(Option option, int fallback) {
    return (int) number(option, fallback, 1, Integer.MAX_VALUE);
  }

  /** Returns the value of an option that is a number and not negative. */
  public double decimal(Option option, double fallback) {
    Optional<String> written = value(option);
    if (written.isPresent() && !written.get().matches(DECIMAL)) {
      throw new InputException(
          "--%s takes a number such as 0.5, not '%s'"
              .formatted(option.getLongOpt(), written.get()));
    }
    return written.map(Double::parseDouble).orElse(fallback);
  }

  /** Returns the constant that an option names, or a default. */
  public <E extends Enum<E>> E choice(Option option, E fallback) {
    return value(option)
        .map(written -> Choices.of(fallback.getDeclaringClass(), option, written))
        .orElse(fallback);
  }

  /** Tells whether to keep to the paper's techniques. */
  public boolean isPaper() {
    return value(Flags.PRESET)
        .map(name -> Choices.of(List.of("paper"), Flags.PRESET, name))
        .isPresent();
  }

  public long seed() {
    return number(Flags.SEED, 1, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public int threads() {
    return (int) number(Flags.THREADS, Runtime.getRuntime().availableProcessors(), 1, 1024);
  }

  /** Returns a runner that shows its progress. */
  public Runner runner() {
    return new Runner(threads(), Progress.to(err()));
  }

  /** Prints the result: as text or, with {@code --json}, as the JSON of records, lists and maps. */
  public void result(Supplier<String> text, Supplier<?> document) {
    out().println(has(Flags.JSON) ? Json.write(document.get()) : text.get().stripTrailing());
  }

  /** Writes the file that {@code --save} names, if any. */
  public void save(Supplier<String> content) {
    save(content, Output.Advantage.NONE);
  }

  /** Likewise, for a result that may be worse than the one in that file. */
  public void save(Supplier<String> content, Output.Advantage advantage) {
    path(Flags.SAVE)
        .ifPresent(file -> output().write(file, content.get().getBytes(UTF_8), advantage));
  }

  /** Returns what writes this command's files. */
  public Output output() {
    return Output.ofCommand(has(Flags.FORCE), this::warn);
  }

  /** Writes the file that {@code --report} names, if any. */
  public void report(Supplier<Page> page) {
    path(Flags.REPORT).ifPresent(file -> output().write(file, page.get().render()));
  }

  /** Prints a line if {@code --explain} is given. */
  public void explain(String line) {
    if (has(Flags.EXPLAIN)) {
      commentary().println(line);
    }
  }

  /** Returns where text goes that is no part of the result, and so must stay out of its JSON. */
  PrintWriter commentary() {
    return has(Flags.JSON) ? err() : out();
  }

  public void warn(String warning) {
    err().println("warning: " + warning);
  }

  public InputStream in() {
    return streams.in();
  }

  public PrintWriter out() {
    return streams.out();
  }

  public PrintWriter err() {
    return streams.err();
  }
}
