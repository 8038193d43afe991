/**
 * The model of Heneveld, Bundy, Ramscar and Richardson, "Memory-Based Problem Solving and Schema
 * Induction in Go" (2000): every case in memory is matched to the problem, and candidate inferences
 * are candidate moves.
 */
@NullMarked
package kindred.go.paper;

import org.jspecify.annotations.NullMarked;
