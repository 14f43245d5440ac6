package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.TextInputFormat;

final class SplitableNotOverridden extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("aaa\nbbb\nccc\n");
    note("splits: " + new WholeFiles().getSplits(job, 3).length);
  }

  static class WholeFiles extends TextInputFormat {
    @Override
    protected boolean isSplitable(FileSystem fs, Path file) {
      return false;
    }
  }
}
