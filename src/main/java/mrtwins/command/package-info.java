/**
 * The {@code count} and {@code dedup} commands and the options they share with others. In:
 * arguments. Out: a printed or stored result, a summary and an exit code.
 */
@NullMarked
package mrtwins.command;

import org.jspecify.annotations.NullMarked;
