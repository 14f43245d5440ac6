package mrtwins.run;

import java.io.IOException;
import mrtwins.input.Inputs;
import mrtwins.job.JobResult;
import org.apache.hadoop.fs.Path;

/** Where a platform's tasks can read and write, and the carrying of files to and from there. */
public interface Storage {
  /** The same files, where tasks can read them. */
  Inputs reachable(Inputs inputs) throws IOException;

  /** A fresh path that tasks can write, and that goes when the run ends. */
  Path scratch() throws IOException;

  /** Runs a job whose output is to end up at {@code output}. */
  JobResult writing(Path output, Writer job) throws IOException;

  /** A job that writes to a path. */
  interface Writer {
    JobResult writeTo(Path path) throws IOException;
  }
}
