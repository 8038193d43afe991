package kindred.workbench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.kb.KnowledgeBase;
import kindred.kb.Source;
import kindred.prolog.Expect;
import kindred.term.Term;
import org.apache.commons.text.StringTokenizer;

/** Opens a file in the user's editor, and loads it afterwards. */
final class Editor {
  private static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private Editor() {}

  /** Edits the file of a microtheory or predicate, or else the file with a name. */
  static void edit(Term name, KnowledgeBase kb) {
    Path file = find(name, kb).orElseGet(() -> Expect.path(name));
    run(file);
    if (Files.exists(file)) {
      kb.load(file);
    }
  }

  private static Optional<Path> find(Term name, KnowledgeBase kb) {
    String predicate = name.is("/", 2) ? name.arg(0).name() : Expect.bound(name).name();
    List<String> defining =
        KnowledgeBase.clauses(kb.prolog())
            .filter(clause -> clause.head().name().equals(predicate))
            .map(clause -> clause.position().file())
            .distinct()
            .toList();
    return Stream.concat(
            kb.sources().stream().filter(source -> source.microtheory().equals(name)),
            kb.sources().stream().filter(source -> defining.contains(source.text().name())))
        .map(Source::file)
        .findFirst();
  }

  private static void run(Path file) {
    String editor = chosen();
    ProcessBuilder shell = new ProcessBuilder(command(editor, file.toAbsolutePath().toString()));
    try {
      int status = shell.inheritIO().start().waitFor();
      if (status != 0) {
        throw new InputException(
            "the editor '%s' ended with status %d; set EDITOR to choose another"
                .formatted(editor, status));
      }
    } catch (IOException e) {
      throw new InputException("cannot start the editor: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  private static String chosen() {
    return Stream.of("VISUAL", "EDITOR")
        .map(System::getenv)
        .filter(name -> name != null && !name.isBlank())
        .findFirst()
        .orElseGet(Editor::usual);
  }

  @SuppressWarnings("SystemConsoleNull") // Where there is always a console, vi itself complains.
  private static String usual() {
    if (!IS_WINDOWS && System.console() == null) {
      throw new InputException("vi needs a terminal; set EDITOR to choose another editor");
    }
    return IS_WINDOWS ? "notepad" : "vi";
  }

  /** The editor may come with options. The file's name is only ever an argument. */
  private static List<String> command(String editor, String file) {
    if (!IS_WINDOWS) {
      return List.of("sh", "-c", editor + " \"$1\"", "sh", file);
    }
    List<String> words = new StringTokenizer(editor, ' ', '"').getTokenList();
    return Stream.concat(words.stream(), Stream.of(file)).toList();
  }
}
