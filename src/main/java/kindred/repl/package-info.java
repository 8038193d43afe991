/** The interactive top level. */
@NullMarked
package kindred.repl;

import org.jspecify.annotations.NullMarked;
