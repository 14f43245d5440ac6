package mrtwins.output;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import mrtwins.input.InputFinder;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Decides whether a job may put its result at a path. */
final class OutputRules {
  private static final String SUCCESS = "_SUCCESS";
  private static final Pattern REPLACEABLE =
      Pattern.compile(
          Parts.NAME
              + "|_SUCCESS|\\.("
              + Parts.NAME
              + "|_SUCCESS)\\.crc|\\.DS_Store|Thumbs\\.db|"
              + Pattern.quote(InputFinder.RESULT_MARKER));

  private final String name;
  private final FileSystem fs;
  private final Path target;
  private final boolean overwrite;

  OutputRules(String name, FileSystem fs, Path target, boolean overwrite) {
    this.name = name;
    this.fs = fs;
    this.target = target;
    this.overwrite = overwrite;
  }

  /** {@code inputs} are real paths, each with its name. */
  void checkApartFrom(Map<Path, String> inputs) throws IOException {
    if (!fs.exists(target)) {
      return;
    }
    Set<Path> seen = new HashSet<>();
    for (Map.Entry<Path, String> input : inputs.entrySet()) {
      for (Path at = input.getKey(); at != null && seen.add(at); at = at.getParent()) {
        if (isTarget(at)) {
          throw new Refusal(
              String.format(
                  "Output %s %s the input %s. Choose another output folder.",
                  name, at.equals(input.getKey()) ? "is" : "holds", input.getValue()));
        }
      }
    }
  }

  /** Asks the system where it can, which also sees through bind mounts and letter case. */
  private boolean isTarget(Path path) throws IOException {
    if (Locations.isLocal(path) && Locations.isLocal(target)) {
      File file = Locations.toFile(path);
      return file.exists() && Files.isSameFile(file.toPath(), Locations.toFile(target).toPath());
    }
    return path.toUri().getPath().equals(target.toUri().getPath()) && !Locations.isLocal(path);
  }

  void checkReplaceable() throws IOException {
    if (!fs.exists(target)) {
      return;
    }
    if (!fs.getFileStatus(target).isDirectory()) {
      throw notAResult("it is a file");
    }
    FileStatus[] entries = fs.listStatus(target);
    Arrays.sort(entries);
    for (FileStatus entry : entries) {
      if (entry.isDirectory() || !REPLACEABLE.matcher(entry.getPath().getName()).matches()) {
        throw notAResult("it holds " + entry.getPath().getName());
      }
    }
    if (entries.length > 0 && !fs.exists(new Path(target, SUCCESS))) {
      throw notAResult("it has no " + SUCCESS + " file");
    }
    if (!overwrite) {
      throw new Refusal(
          "Output " + name + " already exists. Add --overwrite to replace it, or choose another.");
    }
  }

  private Refusal notAResult(String reason) {
    return new Refusal(
        String.format(
            "Output %s exists and is not a job's output: %s. Even --overwrite leaves it alone;"
                + " choose another folder.",
            name, reason));
  }
}
