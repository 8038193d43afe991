/** Transfer between worlds of any kind, by matching their outlines. */
@NullMarked
package kindred.transfer.mapping.outline;

import org.jspecify.annotations.NullMarked;
