package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

final class LongLineOffset extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("ok\nxxxxxxxxxxxxxxxx\nyes\n");
    job.getConfiguration().setInt("mapreduce.input.linerecordreader.line.maxlength", 8);
    job.setInputFormatClass(TextInputFormat.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }
}
