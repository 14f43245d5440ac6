package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class MapOnlyNoOutput extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setNumReduceTasks(0);
    job.unset("mapreduce.output.fileoutputformat.outputdir");
    run();
  }
}
