/**
 * Measuring. In: a design and its inputs. Out: timed runs, each checked against an independent
 * count, saved in a results folder as they come.
 */
@NullMarked
package mrtwins.bench;

import org.jspecify.annotations.NullMarked;
