/** The learner and its strategies, in worlds that were not written for them. */
@NullMarked
package kindred.benchmarks.worlds;

import org.jspecify.annotations.NullMarked;
