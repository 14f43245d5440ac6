/**
 * Watching a job from inside. In: the records that pass through its tasks. Out: files of
 * observations, for a trace. Neither API.
 */
@NullMarked
package mrtwins.observe;

import org.jspecify.annotations.NullMarked;
