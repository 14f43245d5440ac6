package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;

final class SubdirectoryError extends ModernDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "sub/file"), new byte[] {'a'});
    job.setNumReduceTasks(0);
    run();
  }
}
