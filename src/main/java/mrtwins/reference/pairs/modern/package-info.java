/** The pairs after the port: self-contained Java 8 programs that take INPUT and OUTPUT. */
@NullMarked
package mrtwins.reference.pairs.modern;

import org.jspecify.annotations.NullMarked;
