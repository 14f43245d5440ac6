package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class WorkOutputDir extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    run();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      String work = context.getConfiguration().get("mapreduce.task.output.dir");
      note(work.contains("_temporary") ? "the attempt's folder" : "the final folder: " + work);
    }
  }
}
