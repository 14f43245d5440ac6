/**
 * The rules of a port, each about one thing. In: a port's resolved legacy code. Out: its edits,
 * notes and refusals.
 */
@NullMarked
package mrtwins.migrate.rules;

import org.jspecify.annotations.NullMarked;
