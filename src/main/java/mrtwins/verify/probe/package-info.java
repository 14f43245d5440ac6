/**
 * What runs beneath a user's driver, in its JVM, through Hadoop's own plug-in points. In: {@link
 * mrtwins.verify.probe.Orders}. Out: a {@link mrtwins.verify.probe.Logbook} of the jobs submitted
 * and the paths made. Nothing of it travels to a cluster.
 */
@NullMarked
package mrtwins.verify.probe;

import org.jspecify.annotations.NullMarked;
