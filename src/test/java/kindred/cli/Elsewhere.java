package kindred.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs commands in a folder outside the checkout. A JVM cannot change its directory, so one other
 * JVM starts there and runs them all.
 */
final class Elsewhere implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Request(String input, List<String> arguments) {}

  /** A command's status, and both of its outputs as a terminal shows them. */
  record Screen(int status, String text) {}

  private final Path folder;
  private final Process process;
  private final BufferedReader replies;

  Elsewhere(Path folder) throws IOException {
    this.folder = folder;
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    process =
        new ProcessBuilder(
                java,
                "-Xmx2g",
                "-XX:TieredStopAtLevel=1",
                "-Xlog:disable",
                "-cp",
                classPath(),
                Elsewhere.class.getName())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    replies = process.inputReader(UTF_8);
  }

  private static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath().toString())
        .collect(Collectors.joining(File.pathSeparator));
  }

  Screen run(String input, List<String> arguments) throws IOException {
    String request = JSON.writeValueAsString(new Request(input, arguments)) + "\n";
    process.getOutputStream().write(request.getBytes(UTF_8));
    process.getOutputStream().flush();
    return JSON.readValue(Objects.requireNonNull(replies.readLine(), "the JVM died"), Screen.class);
  }

  void write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), content);
  }

  /** Empties the folder. */
  void clear() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  /** Answers each line of standard input with one of standard output. */
  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT);
    PrintWriter replies = new PrintWriter(System.out, true, UTF_8);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      replies.println(JSON.writeValueAsString(answer(JSON.readValue(line, Request.class))));
    }
  }

  private static Screen answer(Request request) {
    StringWriter both = new StringWriter();
    var in = new ByteArrayInputStream(request.input().getBytes(UTF_8));
    int status =
        new Main(new Streams(in, new PrintWriter(both), new PrintWriter(both)))
            .run(request.arguments());
    return new Screen(status, both.toString());
  }
}
