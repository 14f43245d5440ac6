/**
 * Counting in memory. In: words. Out: sorted runs of words with their counts, and the merge of such
 * runs. No Hadoop.
 */
@NullMarked
package mrtwins.tally;

import org.jspecify.annotations.NullMarked;
