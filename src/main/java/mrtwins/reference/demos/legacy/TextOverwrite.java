package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.util.Progressable;

final class TextOverwrite extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setOutputFormat(OpensTwice.class);
    run();
    noteOutput();
  }

  static class OpensTwice extends TextOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(
        FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
      super.getRecordWriter(fs, job, name, progress).close(Reporter.NULL);
      return super.getRecordWriter(fs, job, name, progress);
    }
  }
}
