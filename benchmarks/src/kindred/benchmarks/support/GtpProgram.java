package kindred.benchmarks.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.stream.Collectors;

/** Another process that speaks GTP. A reply that is a failure, or malformed, is thrown. */
public final class GtpProgram implements AutoCloseable {
  private final Process process;
  private final PrintWriter to;
  private final BufferedReader from;

  public GtpProgram(String... command) throws IOException {
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    to = new PrintWriter(process.outputWriter(UTF_8), true);
    from = process.inputReader(UTF_8);
  }

  public String ask(String command) {
    to.println(command);
    String reply =
        from.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    if (!reply.startsWith("=")) {
      throw new IllegalStateException(command + " was answered with: " + reply);
    }
    return reply.substring(1).strip();
  }

  @Override
  public void close() {
    process.destroy();
  }
}
