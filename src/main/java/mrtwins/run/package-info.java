/**
 * One run from start to end. In: a request and a platform. Out: a finished job, with nothing left
 * behind whatever happens.
 */
@NullMarked
package mrtwins.run;

import org.jspecify.annotations.NullMarked;
