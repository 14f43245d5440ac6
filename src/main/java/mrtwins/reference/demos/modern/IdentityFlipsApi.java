package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

final class IdentityFlipsApi extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    JobConf identity = new JobConf(conf);
    org.apache.hadoop.mapred.FileInputFormat.setInputPaths(identity, in);
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(identity, out);
    Job.getInstance(identity).waitForCompletion(true);
    noteFiles();
  }
}
