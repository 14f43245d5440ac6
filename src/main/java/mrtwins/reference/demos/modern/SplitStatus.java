package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

final class SplitStatus extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setInputFormatClass(TextInputFormat.class);
    job.setMapperClass(Map.class);
    run();
  }

  static class Map extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      note("status '" + context.getStatus() + "'");
    }
  }
}
