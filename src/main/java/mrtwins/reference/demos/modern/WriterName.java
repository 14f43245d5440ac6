package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

final class WriterName extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setOutputFormatClass(Format.class);
    run();
  }

  static class Format extends TextOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context)
        throws IOException, InterruptedException {
      note("is given " + context.getTaskAttemptID());
      note("derives " + getDefaultWorkFile(context, "").getName());
      return super.getRecordWriter(context);
    }
  }
}
