package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.JobClient;

final class JobSingleUse extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    fs.delete(out, true);
    note("succeeds: " + JobClient.runJob(job).isSuccessful());
    noteFiles();
    job.setJobName("second run");
  }
}
