/**
 * Shows whether a user's job does the same after a port. In: two class paths, a main class and its
 * arguments. Out: a {@link mrtwins.verify.Report} on the outputs, counters and settings of both
 * sides, and on what their drivers do when a task fails.
 */
@NullMarked
package mrtwins.verify;

import org.jspecify.annotations.NullMarked;
