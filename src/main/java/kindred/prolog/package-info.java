/**
 * Prolog over Kindred's terms, and the only package that knows tuProlog.
 *
 * <p>A {@link kindred.prolog.Theory} is a file of clauses, a {@link kindred.prolog.Rulebase}
 * combines theories with {@link kindred.prolog.Library libraries} written in Java, and a {@link
 * kindred.prolog.Prolog} answers goals: pure ones on the rule evaluator, the rest on tuProlog.
 */
@NullMarked
package kindred.prolog;

import org.jspecify.annotations.NullMarked;
