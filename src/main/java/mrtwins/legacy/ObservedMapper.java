package mrtwins.legacy;

import java.io.IOException;
import mrtwins.observe.MapObserver;
import mrtwins.observe.Wrapped;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Runs another mapper, and shows an observer what goes in and out. */
public class ObservedMapper extends MapReduceBase
    implements Mapper<LongWritable, Text, Text, Object> {
  static final String INNER = "mrtwins.trace.mapper";

  private Mapper<LongWritable, Text, Text, Object> inner;
  private MapObserver observer;

  @Override
  public void configure(JobConf conf) {
    inner = Wrapped.create(conf, INNER);
    observer = new MapObserver(conf);
  }

  @Override
  public void map(
      LongWritable offset, Text line, OutputCollector<Text, Object> output, Reporter reporter)
      throws IOException {
    observer.line(((PlannedSplit) reporter.getInputSplit()).split, offset, line);
    OutputCollector<Text, Object> observed =
        (key, value) -> {
          observer.pair(key, value);
          output.collect(key, value);
        };
    inner.map(offset, line, observed, reporter);
  }

  @Override
  public void close() throws IOException {
    inner.close();
    observer.finish();
  }
}
