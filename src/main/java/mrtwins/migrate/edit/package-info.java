/**
 * Changes to source text by position, so that all else stays byte for byte. Knows nothing of Hadoop
 * but class names.
 */
@NullMarked
package mrtwins.migrate.edit;

import org.jspecify.annotations.NullMarked;
