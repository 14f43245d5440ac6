package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.lib.CombineFileInputFormat;
import org.apache.hadoop.mapred.lib.CombineFileRecordReader;
import org.apache.hadoop.mapred.lib.CombineFileRecordReaderWrapper;
import org.apache.hadoop.mapred.lib.CombineFileSplit;

final class CombineFileProperty extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n", "b\n");
    job.setInputFormat(Format.class);
    job.setNumReduceTasks(0);
    run();
  }

  static class Format extends CombineFileInputFormat<LongWritable, Text> {
    @Override
    public RecordReader<LongWritable, Text> getRecordReader(
        InputSplit split, JobConf job, Reporter reporter) throws IOException {
      return new CombineFileRecordReader(job, (CombineFileSplit) split, reporter, OneFile.class);
    }
  }

  static class OneFile extends CombineFileRecordReaderWrapper<LongWritable, Text> {
    OneFile(CombineFileSplit split, Configuration conf, Reporter reporter, Integer index)
        throws IOException {
      super(new TextInputFormat(), split, conf, reporter, index);
      String named = conf.get("mapreduce.map.input.file");
      note("names this reader's file: " + split.getPath(index).toString().equals(named));
    }
  }
}
