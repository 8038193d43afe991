package kindred.cli;

import java.io.InputStream;
import java.io.PrintWriter;

/** Standard input, output and error, passed in so that tests can supply their own. */
record Streams(InputStream in, PrintWriter out, PrintWriter err) {}
