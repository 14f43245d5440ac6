package mrtwins.modern;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import mrtwins.input.Split;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Gives Hadoop the plan's splits, and a reader for each. */
public class PlannedInputFormat extends InputFormat<LongWritable, Text> {
  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException {
    return Split.load(context.getConfiguration()).stream()
        .map(PlannedSplit::new)
        .collect(Collectors.toList());
  }

  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new PlannedRecordReader();
  }
}
