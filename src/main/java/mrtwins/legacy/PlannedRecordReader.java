package mrtwins.legacy;

import java.io.IOException;
import mrtwins.input.SplitReader;
import mrtwins.job.JobSpec;
import mrtwins.job.Totals;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Reads a split into objects that the caller owns. */
final class PlannedRecordReader implements RecordReader<LongWritable, Text> {
  private final SplitReader records;
  private final Reporter reporter;

  PlannedRecordReader(InputSplit split, JobConf conf, Reporter reporter) {
    this.records = JobSpec.load(conf).reader(((PlannedSplit) split).split, conf);
    this.reporter = reporter;
  }

  @Override
  public boolean next(LongWritable offset, Text text) throws IOException {
    return records.next(offset, text);
  }

  @Override
  public LongWritable createKey() {
    return new LongWritable();
  }

  @Override
  public Text createValue() {
    return new Text();
  }

  @Override
  public long getPos() {
    return records.position();
  }

  @Override
  public float getProgress() {
    return records.progress();
  }

  @Override
  public void close() throws IOException {
    reporter.incrCounter(Totals.INVALID_BYTES, records.invalidBytes());
    records.close();
  }
}
