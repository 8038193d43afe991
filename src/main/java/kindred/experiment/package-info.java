/** Runs many independent jobs in parallel, keeps their results, and summarises them. */
@NullMarked
package kindred.experiment;

import org.jspecify.annotations.NullMarked;
