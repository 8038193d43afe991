/**
 * Games in the Game Description Language: reading, checking, playing and solving them.
 *
 * <p>A {@link kindred.gdl.Game} translates its sentences into one Prolog theory, which a {@link
 * kindred.gdl.Reasoner} queries.
 */
@NullMarked
package kindred.gdl;

import org.jspecify.annotations.NullMarked;
