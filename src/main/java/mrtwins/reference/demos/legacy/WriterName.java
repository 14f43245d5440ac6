package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.util.Progressable;

final class WriterName extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setOutputFormat(Format.class);
    run();
  }

  static class Format extends TextOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(
        FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
      note("is given " + name);
      return super.getRecordWriter(fs, job, name, progress);
    }
  }
}
