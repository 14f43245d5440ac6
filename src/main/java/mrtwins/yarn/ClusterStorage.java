package mrtwins.yarn;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import mrtwins.console.Console;
import mrtwins.input.InputFile;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.job.JobResult;
import mrtwins.output.RemoteWorkspace;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Storage;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Carries local files to a scratch folder on the cluster, and results back. */
final class ClusterStorage implements Storage {
  private final Configuration conf;
  private final Workspace local;
  private final Console console;
  private final Cleanup cleanup;
  private @Nullable RemoteWorkspace remote;

  ClusterStorage(Configuration conf, Workspace local, Console console, Cleanup cleanup) {
    this.conf = conf;
    this.local = local;
    this.console = console;
    this.cleanup = cleanup;
  }

  @Override
  public Inputs reachable(Inputs inputs) throws IOException {
    Transfer upload = new Transfer("upload", conf, console, cleanup);
    List<InputFile> files = new ArrayList<>();
    for (InputFile file : inputs.files) {
      InputFile reachable =
          Locations.isLocal(file.path) ? new InputFile(file.name, scratch(), file.length) : file;
      if (Locations.isLocal(file.path)) {
        upload.add(file, reachable.path);
      }
      files.add(reachable);
    }
    upload.run();
    return inputs.movedTo(files);
  }

  /** Beside Hadoop's own staging folder, since whoever can submit a job can write there. */
  @Override
  public Path scratch() throws IOException {
    if (remote == null) {
      Path users = new Path(conf.get("yarn.app.mapreduce.am.staging-dir"));
      Path parent =
          new Path(
              new Path(users, UserGroupInformation.getCurrentUser().getShortUserName()),
              ".mrtwins");
      remote = cleanup.open(() -> RemoteWorkspace.create(parent, local, conf));
    }
    return remote.newPath("file");
  }

  @Override
  public JobResult writing(Path output, Writer job) throws IOException {
    if (!Locations.isLocal(output)) {
      return job.writeTo(output);
    }
    Path written = scratch();
    JobResult result = job.writeTo(written);
    Transfer fetch = new Transfer("fetch", conf, console, cleanup);
    for (FileStatus file : written.getFileSystem(conf).listStatus(written)) {
      String name = file.getPath().getName();
      fetch.add(new InputFile(name, file.getPath(), file.getLen()), new Path(output, name));
    }
    fetch.run();
    return result;
  }
}
