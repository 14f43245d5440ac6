package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

final class WriterCloseMasksError extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    job.setOutputFormatClass(Format.class);
    run();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      throw new IOException("from reduce");
    }
  }

  static class Format extends NullOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context) {
      return new RecordWriter<Text, Text>() {
        @Override
        public void write(Text key, Text value) {}

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          throw new IOException("from the writer");
        }
      };
    }
  }
}
