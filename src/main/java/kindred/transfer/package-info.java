/** Carrying what was learned in some games to another by analogy, and measuring the gain. */
@NullMarked
package kindred.transfer;

import org.jspecify.annotations.NullMarked;
