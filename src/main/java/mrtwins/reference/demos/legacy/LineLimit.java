package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class LineLimit extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("12\n123\n");
    job.setInt("mapreduce.input.linerecordreader.line.maxlength", 4);
    run();
    noteOutput();
  }
}
