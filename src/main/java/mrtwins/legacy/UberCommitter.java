package mrtwins.legacy;

import java.io.IOException;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.TaskAttemptContext;

/** In uber mode a task has no rival attempt, so it commits without asking, which takes a second. */
public class UberCommitter extends FileOutputCommitter {
  @Override
  public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
    if (context.getJobConf().getBoolean("mapreduce.task.uberized", false)) {
      commitTask(context);
      return false;
    }
    return super.needsTaskCommit(context);
  }
}
