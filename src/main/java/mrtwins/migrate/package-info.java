/**
 * Ports legacy sources to the modern API. In: a source tree. Out: its new text, and why any of it
 * was left.
 */
@NullMarked
package mrtwins.migrate;

import org.jspecify.annotations.NullMarked;
