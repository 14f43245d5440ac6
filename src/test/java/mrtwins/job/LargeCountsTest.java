package mrtwins.job;

import java.io.IOException;
import mrtwins.support.EveryVariant;
import mrtwins.tally.RunBuilder;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapTask;
import org.junit.jupiter.api.Test;

/** C35, in its quick form. */
class LargeCountsTest extends EveryVariant {
  /** Makes each pair, or each one-word run, weigh 2^31 - 1 times as much. */
  public static class Magnifier extends MapTask.MapOutputBuffer<Text, Object> {
    @Override
    public synchronized void collect(Text key, Object value, int partition) throws IOException {
      if (value instanceof BytesWritable run) {
        RunBuilder heavier = new RunBuilder();
        heavier.add(
            key.getBytes(), 0, key.getLength(), (long) run.getBytes()[0] * Integer.MAX_VALUE);
        heavier.finish(
            (word, from, to, body, length) ->
                super.collect(key, new BytesWritable(body, length), partition));
      } else {
        super.collect(key, new LongWritable(Integer.MAX_VALUE), partition);
      }
    }
  }

  @Test
  void sumsPastThirtyTwoBits() throws IOException {
    file("a", "ox ox");
    file("b", "ox");

    count(in, "-Dmapreduce.job.map.output.collector.class=" + Magnifier.class.getName(), "--top", 1)
        .counted("ox=6442450941");
  }
}
