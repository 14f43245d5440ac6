/**
 * Two runs side by side. In: one plan. Out: whether both APIs wrote the same bytes, with their
 * times and counters.
 */
@NullMarked
package mrtwins.compare;

import org.jspecify.annotations.NullMarked;
