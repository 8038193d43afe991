/** What has been seen of a world, in a form that can be matched with another. */
@NullMarked
package kindred.learner.outline;

import org.jspecify.annotations.NullMarked;
