/**
 * Whole jobs before and after a port. {@link mrtwins.reference.pairs.Pair} lists them; each reads a
 * folder of {@code inputs/}, and its two sides write the same records.
 */
@NullMarked
package mrtwins.reference.pairs;

import org.jspecify.annotations.NullMarked;
