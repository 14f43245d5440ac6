/**
 * The jobs in {@code org.apache.hadoop.mapreduce}. In: a plan. Out: a submitted job. Each class has
 * a twin of the same name in {@code mrtwins.legacy}.
 */
@NullMarked
package mrtwins.modern;

import org.jspecify.annotations.NullMarked;
