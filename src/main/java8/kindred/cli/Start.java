package kindred.cli;

/** The jar's entry point. It is compiled for Java 8, so that an old Java can say that it is old. */
public final class Start {
  private Start() {}

  /** Runs {@link Main} if this Java can load it. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true"); // Charts are laid out with no display.
    System.setProperty(
        "jdk.console", "java.base"); // Java 22 to 24 would take a pipe for a console.
    try {
      Main.main(args);
    } catch (UnsupportedClassVersionError tooOld) {
      System.err.printf(
          "kindred: needs Java 17 or later, but %s is Java %s%n",
          System.getProperty("java.home"), System.getProperty("java.version"));
      System.exit(2);
    }
  }
}
