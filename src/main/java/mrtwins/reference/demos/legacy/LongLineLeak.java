package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;

final class LongLineLeak extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("ok\nxxxxxxxxxxxxxxxx\nyes\n");
    job.setInt("mapreduce.input.linerecordreader.line.maxlength", 8);
    job.setInputFormat(TwoSplits.class);
    run();
    noteOutput();
  }

  static class TwoSplits extends KeyValueTextInputFormat {
    @Override
    public InputSplit[] getSplits(JobConf job, int hint) throws IOException {
      return super.getSplits(job, 2);
    }
  }
}
