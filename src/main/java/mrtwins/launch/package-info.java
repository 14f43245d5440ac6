/**
 * Choosing where a job runs. In: a settings folder, or the settings that {@code hadoop jar} brings.
 * Out: the local platform or YARN.
 */
@NullMarked
package mrtwins.launch;

import org.jspecify.annotations.NullMarked;
