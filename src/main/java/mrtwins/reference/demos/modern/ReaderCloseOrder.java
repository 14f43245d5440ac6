package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

final class ReaderCloseOrder extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setInputFormatClass(Format.class);
    job.setCombinerClass(Combine.class);
    run();
  }

  static class Format extends KeyValueTextInputFormat {
    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
        throws IOException {
      return new KeyValueLineRecordReader(context.getConfiguration()) {
        @Override
        public void close() throws IOException {
          note("reader closes");
          super.close();
        }
      };
    }
  }

  static class Combine extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      note("combiner runs");
    }
  }
}
