package mrtwins.local;

import java.io.IOException;
import java.io.Writer;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.job.JobResult;
import mrtwins.output.Workspace;
import mrtwins.run.Storage;
import org.apache.hadoop.fs.Path;

/** Local tasks reach whatever this process does, so nothing is carried. */
final class LocalStorage implements Storage {
  private final Workspace workspace;

  LocalStorage(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public Inputs reachable(Inputs inputs) {
    return inputs;
  }

  @Override
  public Path scratch() {
    return Locations.of(workspace.newFile("result"));
  }

  @Override
  public JobResult writing(Path output, Writer job) throws IOException {
    return job.writeTo(output);
  }
}
