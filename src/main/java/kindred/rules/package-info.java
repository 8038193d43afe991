/**
 * The evaluator of a game's rules: top-down, demand-driven and tabled by call variant.
 *
 * <p>A {@link kindred.rules.StratifiedProgram} compiles rules once; each {@link
 * kindred.rules.Evaluator} holds the input facts and the tables of one thread.
 */
@NullMarked
package kindred.rules;

import org.jspecify.annotations.NullMarked;
