package mrtwins.reference.demos.shared;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** A map runner of the legacy API. */
public final class FirstRecordOnly extends MapRunner<Text, Text, Text, Text> {
  @Override
  public void run(
      RecordReader<Text, Text> reader, OutputCollector<Text, Text> output, Reporter reporter)
      throws IOException {
    Text key = new Text();
    Text value = new Text();
    reader.next(key, value);
    output.collect(key, value);
  }
}
