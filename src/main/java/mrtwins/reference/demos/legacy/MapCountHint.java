package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class MapCountHint extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("aaa\nbbb\n");
    job.setNumMapTasks(2);
    job.setNumReduceTasks(0);
    note("splits planned: " + job.getInputFormat().getSplits(job, job.getNumMapTasks()).length);
    run();
    noteFiles();
  }
}
