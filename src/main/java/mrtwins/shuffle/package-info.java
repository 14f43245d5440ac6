/**
 * From maps to reducers. In: words and sorted tables. Out: each word's partition, and runs as
 * Hadoop records. Neither API.
 */
@NullMarked
package mrtwins.shuffle;

import org.jspecify.annotations.NullMarked;
