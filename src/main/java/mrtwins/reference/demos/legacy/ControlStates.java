package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.jobcontrol.Job;

final class ControlStates extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    note("state " + new Job(job).getState());
  }
}
