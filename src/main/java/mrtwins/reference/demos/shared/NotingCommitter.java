package mrtwins.reference.demos.shared;

import java.io.IOException;
import mrtwins.reference.demos.Demo;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.JobContext;

/** A committer of the legacy API. */
public final class NotingCommitter extends FileOutputCommitter {
  @Override
  public void commitJob(JobContext context) throws IOException {
    Demo.note("own committer ran");
    super.commitJob(context);
  }
}
