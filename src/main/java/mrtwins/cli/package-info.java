/** The tool's command line, one class a command. In: arguments. Out: text and an exit code. */
@NullMarked
package mrtwins.cli;

import org.jspecify.annotations.NullMarked;
