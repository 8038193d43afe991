/** A GDL game as a world: its description, and what its rules may tell a learner. */
@NullMarked
package kindred.analysis.world;

import org.jspecify.annotations.NullMarked;
