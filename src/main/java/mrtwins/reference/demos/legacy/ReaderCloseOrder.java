package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueLineRecordReader;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class ReaderCloseOrder extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setInputFormat(Format.class);
    job.setCombinerClass(Combine.class);
    run();
  }

  static class Format extends KeyValueTextInputFormat {
    @Override
    public RecordReader<Text, Text> getRecordReader(
        InputSplit split, JobConf job, Reporter reporter) throws IOException {
      return new KeyValueLineRecordReader(job, (FileSplit) split) {
        @Override
        public void close() throws IOException {
          note("reader closes");
          super.close();
        }
      };
    }
  }

  static class Combine extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      note("combiner runs");
    }
  }
}
