package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReaderWrapper;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

final class CombineFileProperty extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n", "b\n");
    job.setInputFormatClass(Format.class);
    job.setNumReduceTasks(0);
    run();
  }

  static class Format extends CombineFileInputFormat<LongWritable, Text> {
    @Override
    public RecordReader<LongWritable, Text> createRecordReader(
        InputSplit split, TaskAttemptContext context) throws IOException {
      return new CombineFileRecordReader<>((CombineFileSplit) split, context, OneFile.class);
    }
  }

  static class OneFile extends CombineFileRecordReaderWrapper<LongWritable, Text> {
    OneFile(CombineFileSplit split, TaskAttemptContext context, Integer index)
        throws IOException, InterruptedException {
      super(new TextInputFormat(), split, context, index);
      String named = context.getConfiguration().get("mapreduce.map.input.file");
      note("names this reader's file: " + split.getPath(index).toString().equals(named));
    }
  }
}
