package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class MapOnlyNoOutput extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setNumReduceTasks(0);
    job.getConfiguration().unset("mapreduce.output.fileoutputformat.outputdir");
    run();
  }
}
