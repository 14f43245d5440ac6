package mrtwins.job;

import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** One API's way to start a planned job. */
public interface Twin {
  Submission submit(JobPlan plan, Path output) throws IOException;
}
