/** The one term type, and its written form, the S-expression. */
@NullMarked
package kindred.term;

import org.jspecify.annotations.NullMarked;
