package mrtwins.reference.demos.legacy;

import java.util.concurrent.TimeUnit;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;

final class PollInterval extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run(); // Warms the JVM, so that the next job takes a fraction of a second.
    fs.delete(out, true);
    conf.unset("mapreduce.client.completion.pollinterval");
    conf.unset("mapreduce.client.progressmonitor.pollinterval");
    long start = System.nanoTime();
    JobClient.runJob(wire(new JobConf(conf)));
    note(System.nanoTime() - start < TimeUnit.SECONDS.toNanos(5) ? "under 5 s" : "5 s or more");
  }
}
