package kindred.repl;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kindred.workbench.Syntax;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine when a goal is whole, and completes predicates or, inside quotes, files. */
final class GoalEditor implements Parser, Completer {
  private static final Pattern OPEN_QUOTE =
      Pattern.compile("(?:[^'\"]++|'[^']*+'|\"[^\"]*+\")*+['\"](.*)", Pattern.DOTALL);

  private final Supplier<List<String>> predicates;

  GoalEditor(Supplier<List<String>> predicates) {
    this.predicates = predicates;
  }

  /** Tells whether a text holds nothing to run: only layout, comments or a stray semicolon. */
  static boolean isEmpty(String text) {
    return text.lines().allMatch(line -> line.matches("\\s*([%;].*)?"));
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context == ParseContext.ACCEPT_LINE && !isEmpty(line) && Syntax.endOfGoal(line).isEmpty()) {
      throw new EOFError(-1, -1, "the goal is not finished");
    }
    Matcher quote = OPEN_QUOTE.matcher(line.substring(0, cursor));
    if (quote.matches()) {
      return new Word(line, cursor, quote.group(1), true);
    }
    int start = cursor;
    while (start > 0 && Character.isUnicodeIdentifierPart(line.charAt(start - 1))) {
      start--;
    }
    return new Word(line, cursor, line.substring(start, cursor), false);
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    List<String> names =
        line instanceof Word word && word.quoted ? files(word.word) : predicates.get();
    names.forEach(name -> candidates.add(new Candidate(name, name, null, null, null, null, false)));
  }

  private static List<String> files(String typed) {
    String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
    File[] files = new File(folder.isEmpty() ? "." : folder).listFiles();
    return Stream.of(Objects.requireNonNullElse(files, new File[0]))
        .map(file -> folder + file.getName() + (file.isDirectory() ? "/" : ""))
        .toList();
  }

  /** The word before the cursor. */
  private record Word(String line, int cursor, String word, boolean quoted)
      implements CompletingParsedLine {
    @Override
    public int wordCursor() {
      return word.length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word);
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return word.length();
    }

    @Override
    public int rawWordLength() {
      return word.length();
    }
  }
}
