package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

final class ControlledJobConf extends ModernDemo {
  @Override
  protected void show() throws Exception {
    ControlledJob step = new ControlledJob(job, null);
    step.getJob().getConfiguration().set("colour", "red");
    note("colour=" + step.getJob().getConfiguration().get("colour"));
  }
}
