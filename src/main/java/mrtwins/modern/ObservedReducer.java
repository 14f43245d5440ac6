package mrtwins.modern;

import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import mrtwins.observe.GroupObserver;
import mrtwins.observe.Wrapped;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;

/** Runs another reducer, and shows an observer what goes in and out. */
public class ObservedReducer extends Reducer<Text, Object, Text, Object> {
  static final String INNER = "mrtwins.trace.reducer";
  static final String INNER_COMBINER = "mrtwins.trace.combiner";

  /** The same in the combiner's place. */
  public static class AsCombiner extends ObservedReducer {}

  @Override
  public void run(Reducer<Text, Object, Text, Object>.Context context)
      throws IOException, InterruptedException {
    boolean combining = this instanceof AsCombiner;
    Configuration conf = context.getConfiguration();
    Reducer<Text, Object, Text, Object> inner =
        Wrapped.create(conf, combining ? INNER_COMBINER : INNER);
    GroupObserver<Object> observer = new GroupObserver<>(conf, combining);
    inner.run(
        new WrappedReducer<Text, Object, Text, Object>().new Context(context) {
          private Iterator<Object> values = Collections.emptyIterator();

          @Override
          public boolean nextKey() throws IOException, InterruptedException {
            observer.end();
            boolean found = super.nextKey();
            if (found) {
              values = observer.begin(getCurrentKey(), super.getValues().iterator());
            }
            return found;
          }

          @Override
          public Iterable<Object> getValues() {
            return () -> values;
          }

          @Override
          public void write(Text key, Object value) throws IOException, InterruptedException {
            observer.written(value);
            super.write(key, value);
          }
        });
    observer.finish();
  }
}
