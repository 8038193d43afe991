package kindred.kb;

import java.nio.file.Path;
import kindred.io.Text;
import kindred.term.Term;

/** A file that has been loaded, with its own microtheory and its text at that time. */
public record Source(Path file, Term microtheory, Text text) {}
