package mrtwins.legacy;

import java.io.IOException;
import mrtwins.input.Split;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Gives Hadoop the plan's splits, and a reader for each. */
public class PlannedInputFormat implements InputFormat<LongWritable, Text> {
  @Override
  public InputSplit[] getSplits(JobConf conf, int hint) throws IOException {
    return Split.load(conf).stream().map(PlannedSplit::new).toArray(InputSplit[]::new);
  }

  @Override
  public RecordReader<LongWritable, Text> getRecordReader(
      InputSplit split, JobConf conf, Reporter reporter) {
    return new PlannedRecordReader(split, conf, reporter);
  }
}
