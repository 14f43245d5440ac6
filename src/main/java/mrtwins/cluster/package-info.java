/**
 * HDFS and YARN on this machine. In: a folder and a size. Out: running daemons, and the site files
 * that lead a client to them.
 */
@NullMarked
package mrtwins.cluster;

import org.jspecify.annotations.NullMarked;
