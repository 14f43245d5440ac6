package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

final class MapCountHint extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("aaa\nbbb\n");
    job.getConfiguration().setInt("mapreduce.job.maps", 2);
    job.setNumReduceTasks(0);
    note("splits planned: " + new KeyValueTextInputFormat().getSplits(job).size());
    run();
    noteFiles();
  }
}
