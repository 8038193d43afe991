/** Game records in the Smart Game Format, read as servers and editors really write them. */
@NullMarked
package kindred.go.sgf;

import org.jspecify.annotations.NullMarked;
