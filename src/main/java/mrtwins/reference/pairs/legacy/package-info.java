/** The pairs before the port: self-contained Java 8 programs that take INPUT and OUTPUT. */
@NullMarked
package mrtwins.reference.pairs.legacy;

import org.jspecify.annotations.NullMarked;
