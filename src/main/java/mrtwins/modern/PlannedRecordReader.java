package mrtwins.modern;

import java.io.IOException;
import mrtwins.input.SplitReader;
import mrtwins.job.JobSpec;
import mrtwins.job.Totals;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads a split into objects that the reader owns. */
final class PlannedRecordReader extends RecordReader<LongWritable, Text> {
  private final LongWritable offset = new LongWritable();
  private final Text text = new Text();
  private SplitReader records;
  private TaskAttemptContext context;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) {
    Configuration conf = context.getConfiguration();
    this.records = JobSpec.load(conf).reader(((PlannedSplit) split).split, conf);
    this.context = context;
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    return records.next(offset, text);
  }

  @Override
  public LongWritable getCurrentKey() {
    return offset;
  }

  @Override
  public Text getCurrentValue() {
    return text;
  }

  @Override
  public float getProgress() {
    return records.progress();
  }

  @Override
  public void close() throws IOException {
    context.getCounter(Totals.INVALID_BYTES).increment(records.invalidBytes());
    records.close();
  }
}
