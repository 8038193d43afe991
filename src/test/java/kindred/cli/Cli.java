package kindred.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** The outcome of running the command line inside the test's own JVM. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... args) {
    return runWithInput("", args);
  }

  public static Cli runWithInput(String input, Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Main main = new Main(new Streams(in, new PrintWriter(out), new PrintWriter(err)));
    int status = main.run(Stream.of(args).map(Object::toString).toList());
    return new Cli(status, out.toString(), err.toString());
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (IOException e) {
      throw new UncheckedIOException(err, e);
    }
  }
}
