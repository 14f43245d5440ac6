package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.TextInputFormat;

final class Bom extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("\uFEFFa\nb\n");
    job.setInputFormat(TextInputFormat.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }
}
