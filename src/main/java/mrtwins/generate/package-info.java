/**
 * Made-up text for benchmarks. In: a recipe with a seed. Out: the same bytes every time, exactly as
 * many as asked.
 */
@NullMarked
package mrtwins.generate;

import org.jspecify.annotations.NullMarked;
