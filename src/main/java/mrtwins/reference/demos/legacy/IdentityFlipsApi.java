package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;

final class IdentityFlipsApi extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    JobConf identity = new JobConf(conf);
    FileInputFormat.setInputPaths(identity, in);
    FileOutputFormat.setOutputPath(identity, out);
    JobClient.runJob(identity);
    noteFiles();
  }
}
