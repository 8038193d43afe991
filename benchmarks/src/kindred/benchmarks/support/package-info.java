/** Clocks, other processes and generated inputs, for the benchmarks of any study. */
@NullMarked
package kindred.benchmarks.support;

import org.jspecify.annotations.NullMarked;
