package kindred.go.paper;

import java.util.List;

/**
 * An exemplar or a schema, with the expert moves that it came from.
 *
 * @param facts what it says
 * @param exemplars the numbers of those moves in the library, in order
 */
record StoredCase(GoCase facts, List<Integer> exemplars) {}
