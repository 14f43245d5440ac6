package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.TextInputFormat;

final class LongLineOffset extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("ok\nxxxxxxxxxxxxxxxx\nyes\n");
    job.setInt("mapreduce.input.linerecordreader.line.maxlength", 8);
    job.setInputFormat(TextInputFormat.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }
}
