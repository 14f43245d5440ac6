package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

final class TextOverwrite extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setOutputFormatClass(OpensTwice.class);
    run();
    noteOutput();
  }

  static class OpensTwice extends TextOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context)
        throws IOException, InterruptedException {
      super.getRecordWriter(context).close(context);
      return super.getRecordWriter(context);
    }
  }
}
