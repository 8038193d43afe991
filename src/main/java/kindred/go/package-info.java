/** Go by analogy: libraries of schemas, their evaluation beside baselines, and their reports. */
@NullMarked
package kindred.go;

import org.jspecify.annotations.NullMarked;
