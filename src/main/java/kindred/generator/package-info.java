/** Seeded games and transfer scenarios, each with a solution and its true mapping. */
@NullMarked
package kindred.generator;

import org.jspecify.annotations.NullMarked;
