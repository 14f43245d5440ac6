/**
 * Users' Java sources with their types resolved. In: a folder and a class path. Out: syntax nodes
 * that know their types and places.
 */
@NullMarked
package mrtwins.source;

import org.jspecify.annotations.NullMarked;
