package mrtwins.job;

import java.util.Iterator;
import org.apache.hadoop.io.LongWritable;

/** Adds up the counts of a word. */
public final class Sum {
  private Sum() {}

  public static LongWritable of(Iterator<LongWritable> counts) {
    long sum = 0;
    while (counts.hasNext()) {
      sum += counts.next().get();
    }
    return new LongWritable(sum);
  }
}
