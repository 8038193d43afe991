package kindred.term;

import kindred.io.Position;

/** A top-level form of a file, and where it starts. */
public record Sentence(Term term, Position position) {}
