/** Reading and writing users' files, and saying what is wrong with them. */
@NullMarked
package kindred.io;

import org.jspecify.annotations.NullMarked;
