/** The knowledge base: microtheories, the hierarchy of predicates and collections, and files. */
@NullMarked
package kindred.kb;

import org.jspecify.annotations.NullMarked;
