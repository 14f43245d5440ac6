/**
 * The jobs in {@code org.apache.hadoop.mapred}. In: a plan. Out: a submitted job. Each class has a
 * twin of the same name in {@code mrtwins.modern}.
 */
@NullMarked
package mrtwins.legacy;

import org.jspecify.annotations.NullMarked;
