/** The command line: arguments in, text out. */
@NullMarked
package kindred.cli;

import org.jspecify.annotations.NullMarked;
