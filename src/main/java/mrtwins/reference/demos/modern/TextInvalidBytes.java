package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;

final class TextInvalidBytes extends ModernDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "latin1"), new byte[] {(byte) 0xE9, '\n', (byte) 0xE8, '\n'});
    job.setMapperClass(Map.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(key.toString()), value);
    }
  }
}
