package mrtwins.reference.demos.modern;

import java.util.concurrent.TimeUnit;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.Job;

final class PollInterval extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run(); // Warms the JVM, so that the next job takes a fraction of a second.
    fs.delete(out, true);
    conf.unset("mapreduce.client.completion.pollinterval");
    conf.unset("mapreduce.client.progressmonitor.pollinterval");
    long start = System.nanoTime();
    wire(Job.getInstance(conf)).waitForCompletion(false);
    note(System.nanoTime() - start < TimeUnit.SECONDS.toNanos(5) ? "under 5 s" : "5 s or more");
  }
}
