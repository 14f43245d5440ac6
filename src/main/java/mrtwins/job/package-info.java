/**
 * A job, apart from any API. In: a spec and its input files. Out: one plan for both twins, the work
 * their tasks share, and the result.
 */
@NullMarked
package mrtwins.job;

import org.jspecify.annotations.NullMarked;
