package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.LineRecordReader;

final class ReaderInitialize extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("first line\n");
    InputSplit split = job.getInputFormat().getSplits(job, 1)[0];
    try (LineRecordReader reader = new LineRecordReader(job, (FileSplit) split)) {
      Text line = new Text();
      reader.next(new LongWritable(), line);
      note(line);
    }
  }
}
