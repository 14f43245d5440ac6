package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputFormat;

final class WorkingDirectory extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setWorkingDirectory(folder);
    FileOutputFormat.setOutputPath(job, new Path("relative"));
    run();
    note("output is in the job's working directory: " + fs.exists(new Path(folder, "relative")));
  }
}
