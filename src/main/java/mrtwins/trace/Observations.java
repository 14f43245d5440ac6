package mrtwins.trace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.observe.Observation;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** What the tasks of a job noted, by task number. */
record Observations(
    SortedMap<Integer, List<Observation>> maps, SortedMap<Integer, List<Observation>> reducers) {
  private static final Pattern NAME = Pattern.compile(".*_([mr])_(\\d+)_(\\d+)\\.\\d+");

  static Observations read(Path folder, Configuration conf) throws IOException {
    Observations all = new Observations(new TreeMap<>(), new TreeMap<>());
    FileSystem fs = folder.getFileSystem(conf);
    FileStatus[] files = fs.exists(folder) ? fs.listStatus(folder) : new FileStatus[0];
    Arrays.sort(files);
    String attempt = "";
    for (FileStatus file : files) {
      Matcher name = NAME.matcher(file.getPath().getName());
      if (name.matches()) {
        var tasks = name.group(1).equals("m") ? all.maps : all.reducers;
        int task = Integer.parseInt(name.group(2));
        if (!name.group().startsWith(attempt + ".")) { // A later attempt replaces a failed one.
          attempt = name.group().substring(0, name.end(3));
          tasks.put(task, new ArrayList<>());
        }
        readInto(requireNonNull(tasks.get(task)), fs, file.getPath());
      }
    }
    return all;
  }

  private static void readInto(List<Observation> notes, FileSystem fs, Path file)
      throws IOException {
    try (FSDataInputStream in = fs.open(file)) {
      for (int left = in.readInt(); left > 0; left--) {
        notes.add(Observation.read(in));
      }
    }
  }
}
