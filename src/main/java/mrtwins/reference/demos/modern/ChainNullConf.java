package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;

final class ChainNullConf extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.getConfiguration().setInt("mapreduce.task.timeout", 1234);
    ChainMapper.addMapper(job, Map.class, Text.class, Text.class, Text.class, Text.class, null);
    run();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      note("timeout=" + context.getConfiguration().get("mapreduce.task.timeout"));
    }
  }
}
