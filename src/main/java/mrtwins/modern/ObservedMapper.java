package mrtwins.modern;

import java.io.IOException;
import mrtwins.observe.MapObserver;
import mrtwins.observe.Wrapped;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;

/** Runs another mapper, and shows an observer what goes in and out. */
public class ObservedMapper extends Mapper<LongWritable, Text, Text, Object> {
  static final String INNER = "mrtwins.trace.mapper";

  @Override
  public void run(Mapper<LongWritable, Text, Text, Object>.Context context)
      throws IOException, InterruptedException {
    Mapper<LongWritable, Text, Text, Object> inner =
        Wrapped.create(context.getConfiguration(), INNER);
    MapObserver observer = new MapObserver(context.getConfiguration());
    inner.run(
        new WrappedMapper<LongWritable, Text, Text, Object>().new Context(context) {
          @Override
          public boolean nextKeyValue() throws IOException, InterruptedException {
            boolean found = super.nextKeyValue();
            if (found) {
              observer.line(
                  ((PlannedSplit) getInputSplit()).split, getCurrentKey(), getCurrentValue());
            }
            return found;
          }

          @Override
          public void write(Text key, Object value) throws IOException, InterruptedException {
            observer.pair(key, value);
            super.write(key, value);
          }
        });
    observer.finish();
  }
}
