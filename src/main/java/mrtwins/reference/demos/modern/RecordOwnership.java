package mrtwins.reference.demos.modern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class RecordOwnership extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\nc\n");
    job.setMapperClass(Loop.class);
    run();
  }

  static class Loop extends Mapper<Text, Text, Text, Text> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      List<Text> queue = new ArrayList<>();
      while (context.nextKeyValue()) {
        queue.add(context.getCurrentKey());
      }
      note("queued " + queue);
    }
  }
}
