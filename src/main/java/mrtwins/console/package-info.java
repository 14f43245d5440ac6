/**
 * The user's terminal, pipe or file. In: results and messages. Out: text that is safe to show, in
 * columns that line up. No Hadoop.
 */
@NullMarked
package mrtwins.console;

import org.jspecify.annotations.NullMarked;
