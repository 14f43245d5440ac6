/**
 * Reads users' jobs and changes nothing. In: Java sources. Out: the legacy jobs, the differences
 * that a port of them will meet, and the mistakes in modern code.
 */
@NullMarked
package mrtwins.check;

import org.jspecify.annotations.NullMarked;
