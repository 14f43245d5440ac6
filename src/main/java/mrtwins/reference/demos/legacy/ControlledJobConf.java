package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.jobcontrol.Job;

final class ControlledJobConf extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    Job step = new Job(job);
    step.getJobConf().set("colour", "red");
    note("colour=" + step.getJobConf().get("colour"));
  }
}
