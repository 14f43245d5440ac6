package mrtwins.reference.demos;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.util.Shell;

/** One side of one demonstration. Its result is what it noted, and what it threw. */
public abstract class Demo {
  private static final List<String> NOTES = new CopyOnWriteArrayList<>();

  protected Configuration conf;
  protected Path folder;
  protected Path in;
  protected Path out;
  protected FileSystem fs;

  /** Makes the job that {@link #show} starts from. */
  protected abstract void prepare() throws IOException;

  protected abstract void show() throws Exception;

  final String observe(Configuration settings, Path scratch) throws IOException {
    conf = settings;
    fs = scratch.getFileSystem(conf);
    folder = fs.makeQualified(scratch);
    in = new Path(folder, "in");
    out = new Path(folder, "out");
    fs.mkdirs(in);
    prepare();
    NOTES.clear();
    try {
      show();
    } catch (Exception e) {
      note("fails with " + Failure.describe(e));
    }
    return String.join("; ", NOTES)
        .replace(folder + "/", "")
        .replace(folder.toUri().getPath() + "/", "");
  }

  /** A task's notes reach the driver only in the local runner. On a cluster, use the output. */
  public static void note(Object fact) {
    NOTES.add(String.valueOf(fact));
  }

  protected static void noteCounter(Counter counter) {
    note(counter.getName() + "=" + counter.getValue());
  }

  /** One input file for each text. */
  protected final void input(String... texts) throws IOException {
    for (int i = 0; i < texts.length; i++) {
      write(new Path(in, "file" + i), texts[i].getBytes(UTF_8));
    }
  }

  protected final void write(Path file, byte[] bytes) throws IOException {
    try (OutputStream stream = fs.create(file)) {
      stream.write(bytes);
    }
  }

  /** A file for the distributed cache. */
  protected final URI sideFile(String name) throws IOException {
    write(new Path(folder, name), "side".getBytes(UTF_8));
    if (Shell.WINDOWS) { // Making a link takes winutils, but none is made where the name is taken.
      new File(name).createNewFile();
    }
    return new Path(folder, name).toUri();
  }

  protected final boolean isOnCluster() {
    return DemoRunner.isCluster(conf);
  }

  protected final void noteFiles() throws IOException {
    note("files " + outputFiles());
  }

  /** The lines of all output files, with a space for each tab. */
  protected final void noteOutput() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String name : outputFiles()) {
      try (InputStream stream = fs.open(new Path(out, name))) {
        IOUtils.readLines(stream, UTF_8).forEach(line -> lines.add(line.replace('\t', ' ').trim()));
      }
    }
    note("output " + lines);
  }

  private List<String> outputFiles() throws IOException {
    FileStatus[] files = fs.exists(out) ? fs.listStatus(out) : new FileStatus[0];
    return Arrays.stream(files)
        .map(file -> file.getPath().getName())
        .sorted()
        .collect(Collectors.toList());
  }
}
