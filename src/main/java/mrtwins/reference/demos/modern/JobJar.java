package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

final class JobJar extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job = wire(Job.getInstance(conf));
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    note(job.getJar() == null ? "no job jar" : "has a job jar");
    run();
    noteOutput();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Text("mapped"));
    }
  }
}
