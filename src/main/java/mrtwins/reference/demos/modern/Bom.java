package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

final class Bom extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("\uFEFFa\nb\n");
    job.setInputFormatClass(TextInputFormat.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }
}
