/**
 * What measures each figure of {@code docs/results.md}. {@link kindred.benchmarks.Suite} runs the
 * parts of each study, and a part works through its {@link kindred.benchmarks.Bench}.
 */
@NullMarked
package kindred.benchmarks;

import org.jspecify.annotations.NullMarked;
