package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

final class ControlStates extends ModernDemo {
  @Override
  protected void show() throws Exception {
    note("state " + new ControlledJob(job, null).getJobState());
  }
}
