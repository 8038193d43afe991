/** Learning one game by experiment, from qualitative facts and moves really played. */
@NullMarked
package kindred.learner;

import org.jspecify.annotations.NullMarked;
