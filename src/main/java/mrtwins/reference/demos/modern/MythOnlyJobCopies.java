package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

final class MythOnlyJobCopies extends ModernDemo {
  @Override
  protected void show() throws Exception {
    Configuration copy = Job.getInstance(conf).getConfiguration();
    conf.set("colour", "red");
    note("colour=" + copy.get("colour"));
  }
}
