/**
 * Pages for people. In: a model of what was measured or seen. Out: one HTML file that opens
 * offline.
 */
@NullMarked
package mrtwins.report;

import org.jspecify.annotations.NullMarked;
