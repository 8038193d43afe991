/** Static analysis: from a game's rules to qualitative facts about it. */
@NullMarked
package kindred.analysis;

import org.jspecify.annotations.NullMarked;
