package kindred.benchmarks;

import java.io.IOException;

/** Prints some of one study's figures. Its name is {@code STUDY/TOPIC}. */
public record Part(String name, Work work) {
  /** The measuring itself. */
  public interface Work {
    void run(Bench bench) throws IOException;
  }

  /** Tells whether a word names this part, its study or its topic. */
  boolean answersTo(String word) {
    return name.equals(word) || name.startsWith(word + "/") || name.endsWith("/" + word);
  }
}
