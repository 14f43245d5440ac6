/**
 * What benchmarks measured, as stored in {@code results.json}, and the statistics drawn from it. No
 * Hadoop.
 */
@NullMarked
package mrtwins.results;

import org.jspecify.annotations.NullMarked;
