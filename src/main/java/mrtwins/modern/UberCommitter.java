package mrtwins.modern;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** In uber mode a task has no rival attempt, so it commits without asking, which takes a second. */
public class UberCommitter extends FileOutputCommitter {
  public UberCommitter(Path output, TaskAttemptContext context) throws IOException {
    super(output, context);
  }

  @Override
  public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
    if (context.getConfiguration().getBoolean("mapreduce.task.uberized", false)) {
      commitTask(context);
      return false;
    }
    return super.needsTaskCommit(context);
  }
}
