package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

final class ReaderInitialize extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("first line\n");
    InputSplit split = new TextInputFormat().getSplits(job).get(0);
    TaskAttemptContext context =
        new org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl(conf, new TaskAttemptID());
    try (RecordReader<LongWritable, Text> reader =
        new TextInputFormat().createRecordReader(split, context)) {
      reader.nextKeyValue();
      note(reader.getCurrentValue());
    }
  }
}
