/** What the paper's model and the full one have in common: they rank moves, and give reasons. */
@NullMarked
package kindred.go.advice;

import org.jspecify.annotations.NullMarked;
