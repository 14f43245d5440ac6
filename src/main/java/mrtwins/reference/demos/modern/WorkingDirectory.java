package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

final class WorkingDirectory extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setWorkingDirectory(folder);
    FileOutputFormat.setOutputPath(job, new Path("relative"));
    run();
    note("output is in the job's working directory: " + fs.exists(new Path(folder, "relative")));
  }
}
