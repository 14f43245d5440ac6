package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.observe.GroupObserver;
import mrtwins.observe.Wrapped;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Runs another reducer, and shows an observer what goes in and out. */
public class ObservedReducer extends MapReduceBase implements Reducer<Text, Object, Text, Object> {
  static final String INNER = "mrtwins.trace.reducer";
  static final String INNER_COMBINER = "mrtwins.trace.combiner";

  private Reducer<Text, Object, Text, Object> inner;
  private GroupObserver<Object> observer;

  /** The same in the combiner's place. */
  public static class AsCombiner extends ObservedReducer {}

  @Override
  public void configure(JobConf conf) {
    boolean combining = this instanceof AsCombiner;
    inner = Wrapped.create(conf, combining ? INNER_COMBINER : INNER);
    observer = new GroupObserver<>(conf, combining);
  }

  @Override
  public void reduce(
      Text key, Iterator<Object> values, OutputCollector<Text, Object> output, Reporter reporter)
      throws IOException {
    OutputCollector<Text, Object> observed =
        (written, value) -> {
          observer.written(value);
          output.collect(written, value);
        };
    inner.reduce(key, observer.begin(key, values), observed, reporter);
    observer.end();
  }

  @Override
  public void close() throws IOException {
    inner.close();
    observer.finish();
  }
}
