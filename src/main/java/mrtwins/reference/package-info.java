/**
 * The migration reference. Out: the differences between the APIs, and the map from legacy to modern
 * names.
 */
@NullMarked
package mrtwins.reference;

import org.jspecify.annotations.NullMarked;
