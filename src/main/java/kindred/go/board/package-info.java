/** The rules of Go: points, stones, captures, ko, and who owns what at the end. */
@NullMarked
package kindred.go.board;

import org.jspecify.annotations.NullMarked;
