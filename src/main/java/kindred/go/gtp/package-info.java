/** A Go engine that speaks version 2 of the Go Text Protocol, for programs such as GoGui. */
@NullMarked
package kindred.go.gtp;

import org.jspecify.annotations.NullMarked;
