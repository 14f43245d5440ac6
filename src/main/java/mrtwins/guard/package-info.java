/**
 * What keeps our cluster to this machine. It is loaded into every daemon and container, from a jar
 * of its own.
 */
@NullMarked
package mrtwins.guard;

import org.jspecify.annotations.NullMarked;
