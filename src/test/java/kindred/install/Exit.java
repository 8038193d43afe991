package kindred.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** How a program ended. */
record Exit(int status, String out, String err) {
  /** Runs a program in a folder, with some more variables and none that adds JVM options. */
  static Exit of(Path folder, Map<String, String> variables, List<String> command)
      throws IOException {
    Path err = Files.createTempFile(folder, "stderr", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPT(ION)?S"));
    builder.environment().putAll(variables);
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Exit(process.onExit().join().exitValue(), out, Files.readString(err));
  }
}
