/**
 * Results on disk. In: totals, and the folder a user asked for. Out: part files that appear whole
 * or not at all, and their records read back. Neither API.
 */
@NullMarked
package mrtwins.output;

import org.jspecify.annotations.NullMarked;
