package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

final class MythOnlyJobCopies extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    Configuration copy = new JobConf(conf);
    conf.set("colour", "red");
    note("colour=" + copy.get("colour"));
  }
}
