package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

final class SplitableNotOverridden extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("aaa\nbbb\nccc\n");
    FileInputFormat.setMaxInputSplitSize(job, 4);
    note("splits: " + new WholeFiles().getSplits(job).size());
  }

  static class WholeFiles extends TextInputFormat {
    protected boolean isSplitable(FileSystem fs, Path file) {
      return false;
    }
  }
}
