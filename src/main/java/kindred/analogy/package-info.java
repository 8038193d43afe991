/**
 * Structure mapping, with retrieval and generalisation built on it. Start at {@link
 * kindred.analogy.Sme}.
 */
@NullMarked
package kindred.analogy;

import org.jspecify.annotations.NullMarked;
