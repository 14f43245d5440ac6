package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;

final class SubdirectoryError extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "sub/file"), new byte[] {'a'});
    job.setNumReduceTasks(0);
    run();
  }
}
