/**
 * The migration reference. In: its own data files, and the demonstrations' source and jar. Out: the
 * differences between the APIs, what a run observes of them, and the map from legacy to modern
 * names.
 */
@NullMarked
package mrtwins.reference;

import org.jspecify.annotations.NullMarked;
