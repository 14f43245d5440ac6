/**
 * A job, step by step. In: a plan, and what its tasks observed. Out: the records at each of eight
 * steps, for a terminal or a page.
 */
@NullMarked
package mrtwins.trace;

import org.jspecify.annotations.NullMarked;
