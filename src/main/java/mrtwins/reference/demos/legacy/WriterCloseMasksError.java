package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.NullOutputFormat;
import org.apache.hadoop.util.Progressable;

final class WriterCloseMasksError extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    job.setOutputFormat(Format.class);
    run();
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      throw new IOException("from reduce");
    }
  }

  static class Format extends NullOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(
        FileSystem fs, JobConf job, String name, Progressable progress) {
      return new RecordWriter<Text, Text>() {
        @Override
        public void write(Text key, Text value) {}

        @Override
        public void close(Reporter reporter) throws IOException {
          throw new IOException("from the writer");
        }
      };
    }
  }
}
