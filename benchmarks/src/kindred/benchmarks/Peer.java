package kindred.benchmarks;

import java.util.Locale;
import org.apache.commons.cli.Option;

/** A program, built outside the project, that can be measured beside Kindred. */
public enum Peer {
  DOWNWARD("PROGRAM", "Fast Downward's fast-downward.py"),
  PROGRAMS("DIR", "the programs of SWI-Prolog's benchmark set"),
  INRIA("DIR", "the INRIA conformance suite"),
  FOIL6("PROGRAM", "Quinlan's FOIL 6.4"),
  SME4("CORE", "an SBCL core with SME v4 loaded"),
  PROVER("CLASSPATH", "ggp-base's classes, with Guava"),
  SANCHO("CLASSPATH", "Sancho 1.61c, with Log4j, Lucene, Guava and JUnit 4");

  private final String argument;
  private final String description;

  Peer(String argument, String description) {
    this.argument = argument;
    this.description = description;
  }

  Option option() {
    String name = name().toLowerCase(Locale.ROOT);
    return Option.builder().longOpt(name).hasArg().argName(argument).desc(description).get();
  }
}
