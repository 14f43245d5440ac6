/**
 * Hadoop's local runner, made quick and fit for Windows. In: a scratch folder and the user's
 * settings. Out: a platform that uses every core within one heap.
 */
@NullMarked
package mrtwins.local;

import org.jspecify.annotations.NullMarked;
