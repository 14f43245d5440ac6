/**
 * A YARN cluster, the user's or ours. In: its settings. Out: a platform that fails quickly when it
 * cannot be reached, and carries local files there and back.
 */
@NullMarked
package mrtwins.yarn;

import org.jspecify.annotations.NullMarked;
