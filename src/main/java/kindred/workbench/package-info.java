/** Every package's predicates in one knowledge base, with explanations; the API for embedding. */
@NullMarked
package kindred.workbench;

import org.jspecify.annotations.NullMarked;
